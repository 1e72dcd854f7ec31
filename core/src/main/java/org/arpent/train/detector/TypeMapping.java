package org.arpent.train.detector;

import java.util.List;
import java.util.stream.IntStream;
import org.arpent.resolution.mention.EntityType;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.Detectors;

/**
 * The entity types of an adapted detector: the corpus's or, if it has none, the base's.
 *
 * @param columns for each of them, the base's type that it starts as, or -1. "GPE" and "FAC" both start as "place"
 */
record TypeMapping(List<String> labels, int[] columns) {
    static TypeMapping of(List<String> ofBase, List<AnalysedDocument> corpus) {
        List<String> own = Detectors.labels(corpus);
        List<String> labels = own.isEmpty() ? ofBase : own;
        return new TypeMapping(
                labels, labels.stream().mapToInt(label -> column(label, ofBase)).toArray());
    }

    private static int column(String label, List<String> ofBase) {
        EntityType type = EntityType.ofLabel(label);
        return ofBase.contains(label)
                ? ofBase.indexOf(label)
                : IntStream.range(0, ofBase.size())
                        .filter(i -> type != EntityType.UNKNOWN && EntityType.ofLabel(ofBase.get(i)) == type)
                        .findFirst()
                        .orElse(-1);
    }
}
