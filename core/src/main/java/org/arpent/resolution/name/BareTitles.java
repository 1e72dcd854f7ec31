package org.arpent.resolution.name;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/** Gives "the Admiral" and "le docteur" to the person whom the text usually names with that title. */
final class BareTitles {
    private static final int HABIT = 4;

    /** The holder has at least this share of the title's uses before a name. */
    private static final double SHARE = 0.6;

    private BareTitles() {}

    static void give(List<Referent> people, CandidateMentions mentions, NameWords words) {
        Parse parse = mentions.parse();
        Map<String, Map<Referent, Integer>> holders = new HashMap<>();
        for (Referent person : people) {
            for (NameForm form : person.forms) {
                holders.computeIfAbsent(form.name.title().spelling(), any -> new HashMap<>())
                        .merge(person, form.count(), Integer::sum);
            }
        }
        for (int mention = 0; mention < mentions.size(); mention++) {
            CandidateMention phrase = mentions.get(mention);
            int head = phrase.head();
            NameWords.Title title = words.title(parse.key(head));
            // Without a capital, "la dame" and "le père" are common nouns.
            boolean asName = parse.isCapitalised(head)
                    || (title.lower() && title.gender() == Gender.UNKNOWN && !title.relational());
            if (title.exists() && asName && isAlone(phrase, parse)) {
                Map<Referent, Integer> counts = holders.getOrDefault(title.spelling(), Map.of());
                int all = counts.values().stream().mapToInt(Integer::intValue).sum();
                NameUse use = new NameUse(Span.of(head - 1, head + 1), mention);
                counts.forEach((person, count) -> {
                    if (count >= HABIT && count >= SHARE * all) {
                        person.uses.add(use);
                    }
                });
            }
        }
    }

    /** Whether the phrase is a definite article and its head, with at most a possessive marker. */
    private static boolean isAlone(CandidateMention phrase, Parse parse) {
        int head = phrase.head();
        int end = phrase.span().end();
        return phrase.span().start() == head - 1
                && parse.feature(head - 1, "Definite").equals("Def")
                && !parse.isCapitalised(head + 1)
                && (end == head + 1 || (end == head + 2 && parse.tag(head + 1) == Tag.PART));
    }
}
