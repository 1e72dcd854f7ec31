package org.arpent.analysis.constituency;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.arpent.document.Word;

/** Gives words the UPOS and features that their treebank's tag implies, by {@code tags.txt}. For one thread. */
final class TagConversion {
    private static final List<Rule> RULES = RuleFiles.read("tags.txt").stream()
            .map(columns -> new Rule(
                    Pattern.compile(columns[0]),
                    RuleFiles.oneOf(columns[1]),
                    columns[2].replace("_", ""),
                    columns[3].equals("_") ? List.of() : List.of(columns[3].split("\\|"))))
            .toList();

    private final Map<String, List<Rule>> byTag = new HashMap<>();

    private record Rule(Pattern tag, Predicate<String> word, String upos, List<String> features) {}

    /** What the word already has, it keeps. With an unknown tag it gains nothing. */
    Word describe(Word word) {
        String key = word.form().toLowerCase(Locale.ROOT);
        String upos = word.upos();
        Map<String, String> features = new TreeMap<>();
        for (Rule rule : byTag.computeIfAbsent(word.xpos(), TagConversion::matching)) {
            if (rule.word.test(key)) {
                upos = upos.isEmpty() ? rule.upos : upos;
                rule.features.forEach(
                        feature -> features.putIfAbsent(feature.substring(0, feature.indexOf('=')), feature));
            }
        }
        String feats =
                word.feats().isEmpty() ? String.join("|", features.values()).intern() : word.feats();
        return word.withMorphology(word.lemma(), upos, word.xpos(), feats);
    }

    private static List<Rule> matching(String tag) {
        return RULES.stream().filter(rule -> rule.tag.matcher(tag).matches()).toList();
    }
}
