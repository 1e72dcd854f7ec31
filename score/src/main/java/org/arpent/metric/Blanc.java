package org.arpent.metric;

import java.util.List;
import org.arpent.partition.Convention;
import org.arpent.partition.Links;
import org.arpent.partition.Overlap;

/**
 * The mean of two halves: coreference links, then non-coreference links. The reference scorer leaves a half out when
 * the key has no such link, and CorefUD's when neither side has one. Both apply their rule to the corpus totals.
 */
record Blanc(String name, String label, Convention convention) implements Metric {

    @Override
    public List<Counts> count(Overlap overlap) {
        Links links = overlap.links();
        return List.of(Counts.of(links.coreference()), Counts.of(links.nonCoreference()));
    }

    @Override
    public Score score(List<Counts> totals) {
        return new Score(totals.stream().filter(this::isScored).toList());
    }

    private boolean isScored(Counts half) {
        return convention == Convention.CONLL ? !half.recallDenominator().isZero() : !half.isEmpty();
    }
}
