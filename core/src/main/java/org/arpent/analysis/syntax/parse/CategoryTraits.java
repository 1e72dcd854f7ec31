package org.arpent.analysis.syntax.parse;

import java.util.List;
import java.util.Set;
import org.arpent.analysis.syntax.tag.Tagset;

/**
 * Facts about each of the tagger's categories that the parser's features use, such as whether it is a verb. Category -1
 * stands for no word.
 */
final class CategoryTraits {
    private static final int PUNCTUATION = "PUNCT".hashCode();
    private static final int VERB = "VERB".hashCode();
    private static final int AUXILIARY = "AUX".hashCode();
    private static final Set<String> MARKERS = Set.of("ADP", "SCONJ", "CCONJ", "PART");

    private final int[] upos;
    private final boolean[] markers;

    CategoryTraits(List<String> names) {
        upos = new int[names.size() + 1];
        markers = new boolean[names.size() + 1];
        for (int category = 0; category < names.size(); category++) {
            upos[category + 1] = Tagset.upos(names.get(category)).hashCode();
            markers[category + 1] = MARKERS.contains(Tagset.upos(names.get(category)));
        }
    }

    /** A hash of the part of speech. */
    int upos(int category) {
        return upos[category + 1];
    }

    boolean isPunctuation(int category) {
        return upos(category) == PUNCTUATION;
    }

    boolean isVerb(int category) {
        return upos(category) == VERB || upos(category) == AUXILIARY;
    }

    /** Whether such a word says how the word that it depends on relates to the rest. */
    boolean isMarker(int category) {
        return markers[category + 1];
    }

    boolean endsPhrase(int category) {
        return isPunctuation(category) || isVerb(category);
    }
}
