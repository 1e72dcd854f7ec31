package org.arpent.cli.option;

import org.arpent.cli.output.UsageException;
import org.arpent.evaluate.Comparison;
import picocli.CommandLine.Option;

/** The options of a bootstrap, as a mixin. */
public final class BootstrapOptions {
    public static final int MOST_ROUNDS = 10_000_000;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "How many resamples to draw. Default: ${DEFAULT-VALUE}.")
    public int rounds;

    @Option(
            names = "--confidence",
            paramLabel = "P",
            description = "The level of the intervals. Default: ${DEFAULT-VALUE}.")
    public double confidence = 0.95;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same figures. Default: ${DEFAULT-VALUE}.")
    public long seed = 1;

    public BootstrapOptions(int defaultRounds) {
        rounds = defaultRounds;
    }

    public Comparison comparison() {
        return new Comparison(rounds, confidence, seed);
    }

    public void check() {
        OptionRanges.require("--rounds", rounds, 1, MOST_ROUNDS);
        if (!(confidence > 0 && confidence < 1)) {
            throw new UsageException("--confidence must lie between 0 and 1, as 0.95 does");
        }
    }
}
