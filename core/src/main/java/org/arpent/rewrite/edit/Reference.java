package org.arpent.rewrite.edit;

import java.util.List;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.name.Name;
import org.arpent.rewrite.grammar.Phrase;

/**
 * A mention and the name that it stands for, which may be its own words.
 *
 * @param index the mention's, among those of the analysis
 * @param entity the id of the name's entity
 * @param phrase where the text has the name
 * @param confidence the probability that the mention bears the name
 * @param members those whose names are listed in the name, if it is such a list
 */
record Reference(
        int index,
        CandidateMention mention,
        int entity,
        Name name,
        Phrase phrase,
        double confidence,
        List<Reference> members) {
    int head() {
        return mention.head();
    }

    boolean isPronoun() {
        return mention.isPronoun();
    }

    /** A member's name, in the place of this plural. */
    Reference naming(Reference member) {
        return new Reference(index, mention, member.entity, member.name, member.phrase, member.confidence, List.of());
    }
}
