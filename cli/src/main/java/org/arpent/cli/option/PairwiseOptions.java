package org.arpent.cli.option;

import java.util.List;
import org.arpent.Learner;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.report.JsonObject;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.pairwise.PairwiseSettings.Cut;
import org.arpent.pairwise.PairwiseSettings.Sampling;
import org.arpent.pairwise.PairwiseSettings.Shape;
import picocli.CommandLine.Option;

/** The options of {@code train} that only the pairwise learner reads. */
public final class PairwiseOptions extends LearningOptions {
    /** The form of the anaphoricity detector. */
    enum Detector {
        SINGLE,
        HIERARCHY
    }

    @Option(
            names = "--shape",
            paramLabel = "SHAPE",
            description =
                    "product: a level for each indicator; grown: each node chooses its own, as in a decision tree; single: one classifier; polynomial: one, over products of features. Default: product.")
    private Shape shape = Shape.PRODUCT;

    @Option(
            names = "--cut",
            paramLabel = "CUT",
            description =
                    "Where to prune the tree. greedy: the paper's Algorithm 1; exact: the highest F1; precision; recall; or none. Default: greedy.")
    private Cut cut = Cut.GREEDY;

    @Option(
            names = "--sampling",
            paramLabel = "PAIRS",
            description = "The pairs to learn from: all, soon or ng-cardie. Default: all.")
    private Sampling sampling = Sampling.ALL;

    @Option(
            names = "--anaphoricity",
            paramLabel = "single|hierarchy",
            description = "The form of the anaphoricity detector. Default: single.")
    private Detector detector = Detector.SINGLE;

    /** Refuses options that would have no effect. */
    public PairwiseSettings settings(Learner learner, List<String> indicators) {
        PairwiseSettings settings = learning()
                .with(shape)
                .with(cut)
                .with(sampling)
                .withAnaphoricityHierarchy(detector == Detector.HIERARCHY);
        if (learner != Learner.PAIRWISE && !settings.equals(PairwiseSettings.DEFAULT)) {
            throw new UsageException("the options of the pairwise learner need --learner pairwise");
        }
        if ((shape == Shape.SINGLE || shape == Shape.POLYNOMIAL) && (cut != Cut.GREEDY || !indicators.isEmpty())) {
            throw new UsageException("--shape " + JsonObject.name(shape) + " has no tree, so no --indicators or --cut");
        }
        return settings;
    }
}
