package org.arpent.audit;

import java.util.List;
import org.arpent.metric.Counts;
import org.arpent.metric.Metric;
import org.arpent.metric.Metrics;
import org.arpent.metric.Score;
import org.arpent.partition.Convention;
import org.arpent.partition.Overlap;

/**
 * The seven metrics that Lion-Bouton et al. (2020) studied. The three constants differ only in how BLANC treats its
 * edge cases.
 */
public enum Study {
    /** As {@link #REFERENCE}, but the same lone mention on both sides earns 1. This gives the study's own table. */
    SLIDES,

    /** As the CoNLL-2012 reference scorer: a half of BLANC is left out when the key has no such link. */
    REFERENCE,

    /** As the CorefUD scorer: a half is left out when neither side has such a link. */
    COREFUD;

    /** {@return MUC, B³, CEAF-m, CEAF-e, the CoNLL mean, BLANC and LEA} */
    public List<Metric> metrics() {
        Metric blanc = Metrics.blanc(this == COREFUD ? Convention.COREFUD : Convention.CONLL);
        return List.of(
                Metrics.MUC,
                Metrics.B_CUBED,
                Metrics.CEAF_M,
                Metrics.CEAF_E,
                Metrics.CONLL,
                this == SLIDES ? new MentionsWhenNoLinks(blanc.name(), blanc.label(), blanc) : blanc,
                Metrics.LEA);
    }

    /** BLANC's two halves, then mention detection, which decides when neither side has two mentions. */
    private record MentionsWhenNoLinks(String name, String label, Metric blanc) implements Metric {
        @Override
        public List<Counts> count(Overlap overlap) {
            List<Counts> halves = blanc.count(overlap);
            return List.of(halves.get(0), halves.get(1), Counts.of(overlap.mentions()));
        }

        @Override
        public Score score(List<Counts> totals) {
            List<Counts> halves = totals.subList(0, 2);
            return new Score(halves).isEmpty() ? new Score(totals.subList(2, 3)) : blanc.score(halves);
        }
    }
}
