package org.arpent.resolution.name;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.document.Span;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Identities;

/** What a text usually calls someone who has no name to speak of, such as "the prisoner" or "we". */
record UsualDescription(List<Integer> entity, CandidateMentions mentions) {
    private static final int FEWEST_MENTIONS = 10;
    /** A wording must be this many times as common as the entity's names, and a pronoun as its descriptions. */
    private static final int LEAD = 5;

    /**
     * The entity's commonest wording, or the empty string if none stands out.
     *
     * @param names how many of its mentions are names
     */
    String find(Identities identities, int names) {
        if (names == 0 && entity.stream().anyMatch(identities::isNarrator)) {
            return pronoun(CandidateMention::isSpeaker).getKey();
        }
        if (entity.size() < FEWEST_MENTIONS) {
            return "";
        }
        Map.Entry<String, Integer> description = commonest(this::describes);
        if (description.getValue() >= Math.max(2, LEAD * names)) {
            return description.getKey();
        }
        // A first or second person has no description but by a slip.
        long participants = entity.stream()
                .filter(mention -> mentions.get(mention).agreement().person() < 3)
                .count();
        boolean pronominal = names == 0
                && 2 * participants > entity.size()
                && commonest(CandidateMention::isPronoun).getValue() >= LEAD * description.getValue();
        return pronominal ? pronoun(CandidateMention::isPronoun).getKey() : "";
    }

    /** "Sir" and "my dear" address anyone, and so describe no one. */
    private boolean describes(CandidateMention phrase) {
        Parse parse = mentions.parse();
        boolean address = parse.relation(phrase.head()) == Relation.VOCATIVE
                || (phrase.subtype() == Subtype.BARE
                        && parse.key(phrase.span().end()).matches("[,.!?;]")
                        && mentions.text().voice(phrase.head()).quoted());
        return !phrase.isPronoun()
                && phrase.subtype() != Subtype.CLAUSE
                && !address
                && phrase.span().positions().noneMatch(word -> NameUse.isCode(parse, word));
    }

    /** The commonest of some pronouns, but rather "I" than "my", and "je" than "j'". */
    private Map.Entry<String, Integer> pronoun(Predicate<CandidateMention> among) {
        Parse parse = mentions.parse();
        Map.Entry<String, Integer> subject =
                commonest(among.and(phrase -> parse.relation(phrase.head()) == Relation.NSUBJ
                        && !parse.key(phrase.head()).endsWith("'")));
        return subject.getValue() > 0 ? subject : commonest(among);
    }

    private Map.Entry<String, Integer> commonest(Predicate<CandidateMention> among) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (int mention : entity) {
            CandidateMention phrase = mentions.get(mention);
            if (among.test(phrase)) {
                boolean list = phrase.subtype() == Subtype.COORDINATION;
                int end = list ? phrase.span().end() : phrase.wording().coreEnd();
                NameUse wording = new NameUse(Span.of(phrase.span().start(), end), mention);
                counts.merge(wording.spelling(mentions.parse()), 1, Integer::sum);
            }
        }
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).orElse(Map.entry("", 0));
    }
}
