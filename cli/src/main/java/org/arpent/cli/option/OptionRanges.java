package org.arpent.cli.option;

import org.arpent.cli.output.UsageException;

/** Checks the values of numeric options. */
public final class OptionRanges {
    private OptionRanges() {}

    public static void require(String option, long value, long least, long most) {
        if (value < least || value > most) {
            throw new UsageException(option + " must lie between " + least + " and " + most + ", but is " + value);
        }
    }

    public static void requireAtLeast(String option, long value, long least) {
        if (value < least) {
            throw new UsageException(option + " must be at least " + least + ", but is " + value);
        }
    }

    public static void requireProbability(String option, double value) {
        if (!(value >= 0 && value <= 1)) {
            throw new UsageException(option + " must lie between 0 and 1, but is " + value);
        }
    }
}
