package org.arpent.bench;

import java.nio.file.Path;

/** The files of the checkout, from whose root the benchmarks run unless the property {@code arpent.root} names it. */
final class CheckoutFiles {
    private CheckoutFiles() {}

    static Path path(String relative) {
        return Path.of(System.getProperty("arpent.root", "."), relative);
    }
}
