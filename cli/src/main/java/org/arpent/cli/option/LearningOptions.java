package org.arpent.cli.option;

import org.arpent.cli.output.UsageException;
import org.arpent.pairwise.PairwiseSettings;
import picocli.CommandLine.Option;

/** The options of the Passive-Aggressive learner. */
public class LearningOptions {
    @Option(
            names = "--passes",
            paramLabel = "N",
            description = "How often each classifier reads its pairs. Default: ${DEFAULT-VALUE}.")
    private int passes = PairwiseSettings.DEFAULT.passes();

    @Option(
            names = "--aggressiveness",
            paramLabel = "C",
            description = "The cap on a step of PA-I, or Infinity for plain PA. Default: ${DEFAULT-VALUE}.")
    private double aggressiveness = PairwiseSettings.DEFAULT.aggressiveness();

    @Option(names = "--no-averaging", description = "Keep a classifier's last weights instead of their mean.")
    private boolean last;

    /** The default settings with these. */
    public final PairwiseSettings learning() {
        try {
            return PairwiseSettings.DEFAULT
                    .withPasses(passes)
                    .withAggressiveness(aggressiveness)
                    .withAveraged(!last);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--passes must be at least 1, and --aggressiveness above 0");
        }
    }
}
