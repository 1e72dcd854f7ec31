package org.arpent.name;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.document.Span;
import org.arpent.mention.CandidateMention;
import org.arpent.mention.CandidateMentions;

/** What a text usually calls someone who has many mentions and no name to speak of, such as "the prisoner" or "we". */
final class UsualDescription {
    private static final int FEWEST_MENTIONS = 10;
    /** A wording must be this many times as common as the entity's names, and a pronoun as its descriptions. */
    private static final int LEAD = 5;

    private UsualDescription() {}

    /**
     * The entity's commonest wording, or the empty string if none stands out.
     *
     * @param names how many of its mentions are names
     */
    static String of(List<Integer> entity, CandidateMentions mentions, int names) {
        if (entity.size() < FEWEST_MENTIONS) {
            return "";
        }
        Map<String, Integer> descriptions = new LinkedHashMap<>();
        Map<String, Integer> pronouns = new LinkedHashMap<>();
        for (int mention : entity) {
            CandidateMention phrase = mentions.get(mention);
            boolean list = phrase.subtype() == CandidateMention.Subtype.COORDINATION;
            int end = list ? phrase.span().end() : phrase.wording().coreEnd();
            if (phrase.subtype() != CandidateMention.Subtype.CLAUSE) {
                String wording = new NameUse(Span.of(phrase.span().start(), end), mention).spelling(mentions.parse());
                (phrase.isPronoun() ? pronouns : descriptions).merge(wording, 1, Integer::sum);
            }
        }
        Map.Entry<String, Integer> description = commonest(descriptions);
        Map.Entry<String, Integer> pronoun = commonest(pronouns);
        if (description.getValue() >= Math.max(2, LEAD * names)) {
            return description.getKey();
        }
        // A first or second person has no description but by a slip.
        boolean participant = 2
                        * entity.stream()
                                .filter(mention ->
                                        mentions.get(mention).agreement().person() < 3)
                                .count()
                > entity.size();
        return (names == 0 && participant && pronoun.getValue() >= LEAD * description.getValue())
                ? pronoun.getKey()
                : "";
    }

    private static Map.Entry<String, Integer> commonest(Map<String, Integer> counts) {
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).orElse(Map.entry("", 0));
    }
}
