package org.arpent.cli;

/** Checks the values of numeric options. */
final class Bounds {
    private Bounds() {}

    static void require(String option, long value, long least, long most) {
        if (value < least || value > most) {
            throw new UsageException(option + " must lie between " + least + " and " + most + ", but is " + value);
        }
    }
}
