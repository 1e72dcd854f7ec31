package org.arpent.pairwise.experiment;

import java.time.Duration;
import java.util.List;
import org.arpent.evaluate.Comparison;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.feature.Indicators;

/**
 * The options of an experiment.
 *
 * @param learning the passes, aggressiveness and averaging that all models share
 * @param indicators the names of those that may follow the right and the left type in a sequence; none for the paper's
 * @param depth the length of the longest sequence
 * @param window how many of the nearest mentions each is paired with
 * @param genreDocuments how many dev documents a genre needs to get a sequence of its own
 * @param further whether to add the rows of the further work to the paper's
 * @param timeLimit for the ILP solver, on each document
 * @param comparison how to draw the intervals; its seed also orders the training pairs
 */
public record Protocol(
        PairwiseSettings learning,
        List<String> indicators,
        int depth,
        int window,
        int genreDocuments,
        boolean further,
        Duration timeLimit,
        Comparison comparison) {
    public Protocol {
        indicators = (indicators.isEmpty() ? Indicators.ALL : Indicators.named(indicators))
                .stream().map(Indicator::name).toList();
    }
}
