package org.arpent.cli;

import org.arpent.evaluate.Comparison;
import picocli.CommandLine.Option;

/** The options of a bootstrap, as a mixin. */
final class Resampling {
    private static final int MOST_ROUNDS = 10_000_000;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "How many resamples to draw. Default: ${DEFAULT-VALUE}.")
    int rounds;

    @Option(
            names = "--confidence",
            paramLabel = "P",
            description = "The level of the intervals. Default: ${DEFAULT-VALUE}.")
    double confidence = 0.95;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same figures. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    Resampling(int defaultRounds) {
        rounds = defaultRounds;
    }

    Comparison comparison() {
        return new Comparison(rounds, confidence, seed);
    }

    void check() {
        Bounds.require("--rounds", rounds, 1, MOST_ROUNDS);
        if (!(confidence > 0 && confidence < 1)) {
            throw new UsageException("--confidence must lie between 0 and 1, as 0.95 does");
        }
    }
}
