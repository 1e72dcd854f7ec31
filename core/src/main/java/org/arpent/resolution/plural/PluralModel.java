package org.arpent.resolution.plural;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.function.Function;
import org.arpent.learn.Weights;

/** The component {@code plurals} of a model. It knows no language and no ranker, so every model can share one. */
public record PluralModel(Weights weights, GroupWords words) {
    /** The entries of the component's folder. */
    public Map<String, byte[]> entries() {
        return Map.of("weights", weights.toBytes(), "cues.txt", words.source().getBytes(UTF_8));
    }

    /** The inverse of {@link #entries}; throws {@link IllegalArgumentException} on anything else. */
    public static PluralModel read(Function<String, byte[]> entries) {
        return new PluralModel(
                Weights.read(entries.apply("weights")), new GroupWords(new String(entries.apply("cues.txt"), UTF_8)));
    }
}
