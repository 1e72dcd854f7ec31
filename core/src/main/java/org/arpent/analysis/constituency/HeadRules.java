package org.arpent.analysis.constituency;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.arpent.document.Word;

/** Finds the head of a phrase and attaches its other children, by {@code phrases.txt}. */
final class HeadRules {
    private static final List<String[]> LINES = RuleFiles.read("phrases.txt");
    private static final Predicate<String> LIKE_HEAD =
            RuleFiles.oneOf(lines("like-head").get(0)[1]);
    private static final List<HeadRule> HEADS = lines("head").stream()
            .map(columns ->
                    new HeadRule(RuleFiles.oneOf(columns[1]), columns[2].equals("last"), RuleFiles.oneOf(columns[3])))
            .toList();
    private static final List<RelationRule> RELATIONS = lines("relation").stream()
            .map(columns -> new RelationRule(
                    columns[1].replace("!", ""),
                    columns[1].endsWith("!"),
                    RuleFiles.oneOf(columns[2]),
                    RuleFiles.oneOf(columns[3]),
                    RuleFiles.oneOf(columns[4]),
                    RuleFiles.oneOf(columns[5])))
            .toList();
    private static final HeadRule NO_PUNCTUATION = new HeadRule(any -> true, false, label -> !label.equals("PUNCT"));

    /** A phrase with its label, or a word with its UPOS, and the index of its head word in the sentence. */
    record Constituent(String label, int head) {}

    private record HeadRule(Predicate<String> phrase, boolean last, Predicate<String> child) {
        /** The head among some children, or -1. */
        int find(List<Constituent> children) {
            return IntStream.range(0, children.size())
                    .filter(i -> child.test(children.get(i).label()))
                    .reduce((first, next) -> last ? next : first)
                    .orElse(-1);
        }
    }

    private record RelationRule(
            String name,
            boolean once,
            Predicate<String> phrase,
            Predicate<String> head,
            Predicate<String> dependent,
            Predicate<String> side) {}

    private HeadRules() {}

    private static List<String[]> lines(String kind) {
        return LINES.stream().filter(columns -> columns[0].equals(kind)).toList();
    }

    /**
     * Attaches the children, of which there is at least one, in the sentence's words. A coordination is cut into its
     * conjuncts, each with a head of its own, and the first governs the others.
     */
    static Constituent close(String label, List<Constituent> children, Word[] words) {
        HeadRule rule = HEADS.stream()
                .filter(each -> each.phrase.test(label) && each.find(children) >= 0)
                .findFirst()
                .orElse(NO_PUNCTUATION);
        int lastHead = new HeadRule(rule.phrase, true, rule.child).find(children);
        int conjunction = new HeadRule(rule.phrase, true, Set.of("CCONJ", "CONJP")::contains)
                .find(children.subList(0, Math.max(0, lastHead)));
        int end = endOfConjunct(children, 0, conjunction, rule, words);
        Constituent head = attach(label, children.subList(0, end), rule, words);
        while (end < children.size()) {
            int start = end;
            end = endOfConjunct(children, start, conjunction, rule, words);
            int conjunct =
                    attach(label, children.subList(start, end), rule, words).head();
            words[conjunct] = words[conjunct].withDependency(head.head(), "conj");
        }
        return LIKE_HEAD.test(label) ? head : new Constituent(label, head.head());
    }

    /** A conjunct ends at a comma or conjunction, once it has a possible head, if the last conjunction is yet to come. */
    private static int endOfConjunct(
            List<Constituent> children, int from, int conjunction, HeadRule rule, Word[] words) {
        boolean headed = false;
        for (int at = from; at <= conjunction; at++) {
            Constituent child = children.get(at);
            boolean separates = child.label().equals("CCONJ")
                    || at == conjunction
                    || words[child.head()].form().equals(",");
            if (headed && separates) {
                return at;
            }
            headed |= rule.child.test(child.label());
        }
        return children.size();
    }

    private static Constituent attach(String label, List<Constituent> children, HeadRule rule, Word[] words) {
        Constituent head = children.get(Math.max(0, rule.find(children)));
        Set<String> given = new HashSet<>();
        for (Constituent child : children) {
            if (child.head() != head.head()) {
                String side = child.head() < head.head() ? "left" : "right";
                String relation = RELATIONS.stream()
                        .filter(each -> each.dependent.test(child.label())
                                && each.phrase.test(label)
                                && each.head.test(head.label())
                                && each.side.test(side)
                                && !(each.once && given.contains(each.name)))
                        .map(RelationRule::name)
                        .findFirst()
                        .orElse("dep");
                given.add(relation);
                words[child.head()] = words[child.head()].withDependency(head.head(), relation);
            }
        }
        return head;
    }
}
