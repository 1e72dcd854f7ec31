package org.arpent.decode;

import java.util.Map;
import java.util.Optional;

/** The decoders by the names that options and model files use. */
public final class Decoders {
    public static final String DEFAULT = "best-first";

    private static final Map<String, Decoding> BY_NAME = Map.of(
            "closest-first",
            Decoding.CLOSEST_FIRST,
            DEFAULT,
            Decoding.BEST_FIRST,
            "aggressive-merge",
            Decoding.AGGRESSIVE_MERGE);

    private Decoders() {}

    public static Optional<Decoding> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }
}
