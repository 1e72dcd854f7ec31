package org.arpent.model;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.arpent.learn.Weights;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a model that work on whole entities. Each is a component of the model file, and a model of format 1 has
 * none.
 *
 * @param speakers the weights that choose a quotation's speaker
 */
public record EntityModels(@Nullable Weights speakers) {
    /** Those of a model whose entities are what its links make them. */
    public static final EntityModels NONE = new EntityModels(null);

    /** The names of their components. */
    static final Set<String> COMPONENTS = Set.of("speakers");

    private static final String SPEAKERS = "speakers/weights";

    /** The entries of the model file, each in the folder of its component. */
    Map<String, byte[]> entries() {
        Map<String, byte[]> entries = new TreeMap<>();
        if (speakers != null) {
            entries.put(SPEAKERS, speakers.toBytes());
        }
        return entries;
    }

    /** The inverse of {@link #entries}, given the components that the manifest lists. */
    static EntityModels read(Set<String> components, Function<String, byte[]> entries) {
        return new EntityModels(components.contains("speakers") ? Weights.read(entries.apply(SPEAKERS)) : null);
    }
}
