package org.arpent.bench;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.document.Word;
import org.arpent.rewrite.Edit;

/**
 * Judges edits by a document's gold entities and trees. An edit is right if its replacement holds the head of a mention
 * of the same entity that is no pronoun, or a word that is joined to that head by {@code flat}. Grammar is not judged.
 */
final class EditKey {
    private static final Set<String> THIRD_PERSON =
            Set.of("he", "him", "his", "she", "her", "hers", "it", "its", "they", "them", "their", "theirs");

    /** The words by which an entity is known, in lower case: all of them, and those of its proper names. */
    record Known(int id, Set<String> words, Set<String> names) {}

    private final NavigableMap<Integer, List<Known>> byHead = new TreeMap<>();
    private final NavigableMap<Integer, Known> pronouns = new TreeMap<>();

    EditKey(Annotated key) {
        Parse parse = new Parse(key.document());
        List<Word> words = key.document().words();
        int id = 0;
        for (Chain chain : key.chains()) {
            Known known = new Known(id++, new HashSet<>(), new HashSet<>());
            for (Markable mention : chain.mentions()) {
                int head = parse.headOf(mention.span());
                Word word = words.get(head);
                byHead.computeIfAbsent(word.start(), any -> new ArrayList<>()).add(known);
                if (mention.span().size() == 1 && THIRD_PERSON.contains(lower(word.form()))) {
                    pronouns.put(word.start(), known);
                }
                List<String> forms = mention.span()
                        .positions()
                        .filter(at -> at == head
                                || (parse.tree().head(at) == head
                                        && words.get(at).deprel().equals("flat")))
                        .mapToObj(at -> lower(words.get(at).form()))
                        .toList();
                known.words().addAll(word.upos().equals("PRON") ? List.of() : forms);
                known.names().addAll(word.upos().equals("PROPN") ? forms : List.of());
            }
        }
    }

    static boolean isOfPronoun(Edit edit) {
        return THIRD_PERSON.contains(lower(edit.original()).split("\\W", 2)[0]);
    }

    /** How many third-person pronouns have an entity with a mention that is no pronoun. */
    long nameablePronouns() {
        return pronouns.values().stream()
                .filter(known -> !known.words().isEmpty())
                .count();
    }

    /** For a description or a name, only a word of a proper name counts. */
    boolean isRight(Edit edit) {
        if (isOfPronoun(edit)) {
            Known known = pronouns.get(edit.start());
            return known != null && holds(edit.replacement(), known.words());
        }
        return named(edit.start(), edit.end()).stream().anyMatch(known -> holds(edit.replacement(), known.names()));
    }

    /** The entities with a proper name that have the head of a mention in a stretch of the text. */
    Set<Known> named(int start, int end) {
        Set<Known> found = new HashSet<>();
        byHead.subMap(start, end).values().forEach(found::addAll);
        found.removeIf(known -> known.names().isEmpty());
        return found;
    }

    static boolean holds(String text, Set<String> words) {
        String lower = lower(text);
        return words.stream()
                .filter(lower::contains)
                .anyMatch(word -> Pattern.compile("(?U)(?<!\\w)" + Pattern.quote(word) + "(?!\\w)")
                        .matcher(lower)
                        .find());
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
