package org.arpent.resolution.plural;

import java.util.Optional;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.WordList;
import org.arpent.resolution.mention.AgreementTraits.Count;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.EntityType;

/**
 * A mention that may stand for several entities: "they", "we", "both", "the couple", "the two banks".
 *
 * @param count the number of members that its words give, or 0
 * @param type what its noun says that the members are; unknown if it has no noun
 */
record PluralMention(CandidateMention phrase, int count, EntityType type) {

    static Optional<PluralMention> of(CandidateMention phrase, Parse parse, WordList words) {
        int head = phrase.head();
        if (phrase.isPronoun() && !words.has("count", parse.form(head))) {
            boolean plural = phrase.subtype() != Subtype.IMPERSONAL
                    && phrase.agreement().person() != 2
                    && phrase.agreement().number() == Count.PLURAL;
            return plural ? Optional.of(new PluralMention(phrase, 0, EntityType.UNKNOWN)) : Optional.empty();
        }
        if (phrase.subtype() == Subtype.COORDINATION
                || phrase.subtype() == Subtype.PROPER
                || isNarrowed(phrase, parse)) {
            return Optional.empty();
        }
        int first = phrase.span().start();
        boolean definite = parse.feature(first, "Definite").equals("Def")
                || parse.feature(first, "PronType").equals("Dem");
        if (definite && words.has("couple", parse.form(head))) {
            return Optional.of(new PluralMention(phrase, 2, EntityType.PERSON));
        }
        for (int word = first; word <= Math.min(head, first + 1); word++) {
            WordList.Entry count = words.get("count", parse.form(word));
            if (count.isListed() && (definite || count.traits().contains("Def"))) {
                EntityType type = words.has("body", parse.form(head)) ? EntityType.ORGANIZATION : phrase.type();
                boolean hasNoun = word < head;
                return hasNoun && type == EntityType.UNKNOWN
                        ? Optional.empty()
                        : Optional.of(new PluralMention(
                                phrase, Integer.parseInt(count.value()), hasNoun ? type : EntityType.UNKNOWN));
            }
        }
        return Optional.empty();
    }

    /** "The two men at the gate" brings its own members, and "both of them" has those of its pronoun. */
    private static boolean isNarrowed(CandidateMention phrase, Parse parse) {
        int last = phrase.span().end() - 1;
        return last > phrase.head() && parse.tag(last) != Tag.PART && parse.tag(last) != Tag.PUNCT;
    }

    /** Whether any phrase names several. A tagger takes "Siemens" for a plural, so a name needs an article: "the Smiths". */
    static boolean isPlural(CandidateMention phrase, Parse parse) {
        return phrase.agreement().number() == Count.PLURAL
                && (phrase.subtype() != Subtype.PROPER || parse.child(phrase.head(), Relation.DET) >= 0);
    }

    /** Whether it is "we", "us" or "our". */
    boolean includesSpeaker() {
        return phrase.agreement().person() == 1;
    }

    /** Whether it can stand for so many. */
    boolean admits(int members) {
        return count == 0 ? members >= 2 : members == count;
    }
}
