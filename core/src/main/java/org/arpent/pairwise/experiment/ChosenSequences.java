package org.arpent.pairwise.experiment;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.document.Document;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.feature.Pair;
import org.arpent.train.data.LabelledCandidates;

/**
 * The sequences that did best on dev with one decoder.
 *
 * @param overall for the genres that have none of their own
 */
record ChosenSequences(Sequence overall, Map<String, Sequence> byGenre) {
    private static final Pattern GENRE_IN_ID = Pattern.compile("([^/]+)/|GUM_([a-z]+)_");

    /** Indicators in order, with their CoNLL score on the dev documents that they were chosen for. */
    record Sequence(List<Indicator<Pair>> indicators, double dev) {}

    Sequence of(LabelledCandidates labelled) {
        return byGenre.getOrDefault(genre(labelled), overall);
    }

    /** The genre that the document states, else the one in an id like {@code nw/wsj/00/wsj_0020}; or none. */
    static String genre(LabelledCandidates labelled) {
        Document document = labelled.document().key().document();
        Matcher id = GENRE_IN_ID.matcher(document.id());
        return !document.genre().isEmpty() || !id.lookingAt() ? document.genre() : id.group(id.start(1) < 0 ? 2 : 1);
    }
}
