package org.arpent.analysis.syntax.segment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.arpent.analysis.syntax.token.Forms;
import org.arpent.analysis.syntax.token.TagDictionary;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.document.Word;
import org.arpent.learn.Conjunctions;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * Splits a token into words. A rule is for a whole token ("du" is "de le") or for an ending that many stems take
 * ("n't"), and the context decides whether it applies.
 *
 * @param rules the words for each token, or for each ending after {@link #STEM}, in lower case
 * @param endings the endings that have a rule, the longest first
 */
public record Contractions(Map<String, List<String>> rules, List<String> endings, BoundaryClassifier classifier) {
    /** Stands for the rest of the token. No token holds a tab. */
    private static final String STEM = "\t";

    private static final int STEMS_NEEDED = 3;
    private static final int LONGEST_ENDING = 6;

    /** A token of a treebank, and its words. */
    record SplitToken(String form, List<String> words) {}

    Contractions(Map<String, List<String>> rules, BoundaryClassifier classifier) {
        this(rules, endings(rules), classifier);
    }

    private static List<String> endings(Map<String, List<String>> rules) {
        return rules.keySet().stream()
                .filter(rule -> rule.startsWith(STEM))
                .map(rule -> rule.substring(STEM.length()))
                .filter(ending -> !ending.isEmpty() && ending.length() <= LONGEST_ENDING)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    /** Collects the rules from a treebank's split tokens. A token that is split in several ways gets the commonest. */
    static Map<String, List<String>> rules(List<SplitToken> samples) {
        List<SplitToken> split = samples.stream()
                .filter(sample -> sample.words().size() > 1)
                .map(sample -> new SplitToken(
                        key(sample.form()),
                        sample.words().stream().map(Contractions::key).toList()))
                .filter(sample -> !sample.words().contains("") && !sample.form().contains(STEM))
                .toList();
        Map<String, Set<String>> stems = new HashMap<>();
        split.forEach(sample ->
                stems.computeIfAbsent(ending(sample), ending -> new HashSet<>()).add(sample.form()));
        Map<SplitToken, Integer> counts = new HashMap<>();
        Map<String, List<String>> rules = new TreeMap<>();
        for (SplitToken sample : split) {
            String ending = ending(sample);
            boolean general =
                    !ending.isEmpty() && stems.getOrDefault(ending, Set.of()).size() >= STEMS_NEEDED;
            SplitToken rule = general
                    ? new SplitToken(
                            STEM + ending,
                            sample.words().subList(1, sample.words().size()))
                    : sample;
            int count = counts.merge(rule, 1, Integer::sum);
            if (count
                    > counts.getOrDefault(new SplitToken(rule.form(), rules.getOrDefault(rule.form(), List.of())), 0)) {
                rules.put(rule.form(), rule.words());
            }
        }
        return new HashMap<>(rules);
    }

    /** What follows the first word, if the words spell the token out; otherwise the empty string. */
    private static String ending(SplitToken sample) {
        String ending = String.join("", sample.words().subList(1, sample.words().size()));
        return ending.length() <= LONGEST_ENDING
                        && sample.form().equals(sample.words().get(0) + ending)
                ? ending
                : "";
    }

    private static String key(String form) {
        return Forms.lower(Forms.plain(form));
    }

    /** One training example for each rule that fits a token of the sentence. */
    static List<BoundaryClassifier.Example> examples(
            Map<String, List<String>> rules, List<SplitToken> sentence, Token[] tokens) {
        List<BoundaryClassifier.Example> examples = new ArrayList<>();
        List<String> endings = endings(rules);
        for (int i = 0; i < tokens.length; i++) {
            List<String> words = sentence.get(i).words();
            for (String rule : applicable(rules, endings, tokens[i])) {
                List<String> parts = rules.getOrDefault(rule, List.of());
                boolean truth = words.size() == parts.size() + (rule.startsWith(STEM) ? 1 : 0)
                        && key(words.get(words.size() - 1)).equals(parts.get(parts.size() - 1));
                examples.add(new BoundaryClassifier.Example(
                        featuresOf(rule, tokens, i).copy(), !rule.startsWith(STEM), truth));
                if (truth) {
                    break;
                }
            }
        }
        return examples;
    }

    /** The rules that fit a token, the most specific first. */
    private static List<String> applicable(Map<String, List<String>> rules, List<String> endings, Token token) {
        String key = token.lower();
        List<String> applicable = new ArrayList<>(0);
        if (rules.containsKey(key)) {
            applicable.add(key);
        }
        for (String ending : endings) {
            if (key.length() > ending.length() && key.endsWith(ending)) {
                applicable.add(STEM.concat(ending));
            }
        }
        return applicable;
    }

    /** The words of a token, which is given as a word itself. */
    List<Word> split(Word token, Token[] tokens, int index) {
        for (String rule : applicable(rules, endings, tokens[index])) {
            if (classifier.decide(featuresOf(rule, tokens, index), !rule.startsWith(STEM))) {
                List<String> parts = rules.getOrDefault(rule, List.of());
                if (!rule.startsWith(STEM) && !String.join("", parts).equals(rule)) {
                    return replace(token, parts);
                }
                return isPlainPronoun(tokens[index])
                        ? List.of(token)
                        : spellOut(token, rule.startsWith(STEM) ? parts : parts.subList(1, parts.size()));
            }
        }
        return List.of(token);
    }

    /** Treebanks split "its" and "your" where they are slips for "it's" and "you're", which must not spoil the pronoun. */
    private static boolean isPlainPronoun(Token token) {
        return TagDictionary.isMostlyPronoun(token.knownTags())
                && token.plain().chars().allMatch(Character::isLetter);
    }

    /** The words of a token that is fused from them, such as "du"; any other token stays whole. */
    public List<Word> splitFused(Word token, Token[] tokens, int index) {
        String key = tokens[index].lower();
        List<String> parts = rules.get(key);
        return parts != null
                        && !String.join("", parts).equals(key)
                        && classifier.decide(featuresOf(key, tokens, index), true)
                ? replace(token, parts)
                : List.of(token);
    }

    /** Cuts the endings off a token, each taking its own letters. */
    private static List<Word> spellOut(Word token, List<String> endings) {
        List<Word> words = new ArrayList<>();
        String form = token.form();
        int end = form.length();
        for (int i = endings.size() - 1; i >= 0; i--) {
            int start = end - 1;
            while (start > 0 && !key(form.substring(start, end)).equals(endings.get(i))) {
                start--;
            }
            if (start <= 0) {
                return List.of(token);
            }
            words.add(0, Word.of(form.substring(start, end), token.start() + start, token.start() + end));
            end = start;
        }
        words.add(0, Word.of(form.substring(0, end), token.start(), token.start() + end));
        return words;
    }

    private static List<Word> replace(Word token, List<String> parts) {
        List<Word> words = new ArrayList<>();
        for (String part : parts) {
            boolean capital = words.isEmpty() && Forms.startsUpper(token.form());
            String form = capital ? Character.toUpperCase(part.charAt(0)) + part.substring(1) : part;
            words.add(Word.of(form, token.start(), token.end()));
        }
        return words;
    }

    private static Conjunctions featuresOf(String rule, Token[] tokens, int i) {
        Token token = tokens[i];
        Token before = Token.at(tokens, i - 1);
        Token earlier = Token.at(tokens, i - 2);
        Token after = Token.at(tokens, i + 1);
        int last = TagDictionary.commonest(before.knownTags());
        int ending = rule.length() - 1;
        Conjunctions f = new Conjunctions().start(rule.hashCode());
        f.add(0).add(token.word()).add(token.shape()).add(TagDictionary.commonest(token.knownTags()));
        f.add(token.suffix(ending + 1)).add(token.suffix(ending + 2)).add(token.suffix(ending + 3));
        f.add(before.word())
                .add(before.stem())
                .add(before.knownTags())
                .add(last)
                .add(before.suffix(2));
        f.add(before.ending())
                .add(last, TagDictionary.commonest(earlier.knownTags()))
                .add(earlier.word());
        return f.add(after.word())
                .add(TagDictionary.commonest(after.knownTags()), after.shape())
                .add(after.suffix(1));
    }

    void write(ByteWriter out) {
        Map<String, List<String>> sorted = new TreeMap<>(rules);
        out.strings(List.copyOf(sorted.keySet()));
        sorted.values().forEach(out::strings);
        classifier.write(out);
    }

    static Contractions read(ByteReader in) {
        Map<String, List<String>> rules = new HashMap<>();
        for (String rule : in.strings()) {
            List<String> words = in.strings();
            ByteReader.require(!words.isEmpty() && !words.contains(""), "a contraction lacks a word");
            rules.put(rule, words);
        }
        return new Contractions(rules, BoundaryClassifier.read(in));
    }
}
