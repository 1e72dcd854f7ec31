package org.arpent.model;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.arpent.learn.Weights;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.name.NameWords;
import org.arpent.resolution.plural.PluralModel;
import org.arpent.resolution.plural.PluralStage;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a model that work on whole entities. Each is a component of the model file, and a model of format 1 has
 * none.
 *
 * @param names what names are made of; with it, the names of a text are grouped before anything is linked
 * @param speakers the weights that choose a quotation's speaker
 * @param plurals what chooses the members of a plural
 */
public record EntityModels(
        @Nullable NameWords names,
        @Nullable Weights speakers,
        @Nullable PluralModel plurals) {
    /** Those of a model whose entities are what its links make them. */
    public static final EntityModels NONE = new EntityModels(null, null, null);

    /** The names of their components. */
    static final Set<String> COMPONENTS = Set.of("names", "speakers", "plurals");

    private static final String NAMES = "names/words.txt";
    private static final String SPEAKERS = "speakers/weights";
    private static final String PLURALS = "plurals/";

    public EntityModels withNames(NameWords names) {
        return new EntityModels(names, speakers, plurals);
    }

    public EntityModels withPlurals(PluralModel plurals) {
        return new EntityModels(names, speakers, plurals);
    }

    /** The stage that gives plurals their members, which comes after all that settle who is who. */
    public EntityStage pluralStage(Calibration calibration, double threshold) {
        return plurals == null ? outcome -> outcome : new PluralStage(plurals, calibration, threshold);
    }

    /** The entries of the model file, each in the folder of its component. */
    Map<String, byte[]> entries() {
        Map<String, byte[]> entries = new TreeMap<>();
        if (names != null) {
            entries.put(NAMES, names.source().getBytes(StandardCharsets.UTF_8));
        }
        if (speakers != null) {
            entries.put(SPEAKERS, speakers.toBytes());
        }
        if (plurals != null) {
            plurals.entries().forEach((name, bytes) -> entries.put(PLURALS + name, bytes));
        }
        return entries;
    }

    /** The inverse of {@link #entries}, given the components that the manifest lists. */
    static EntityModels read(Set<String> components, Function<String, byte[]> entries) {
        return new EntityModels(
                components.contains("names")
                        ? new NameWords(new String(entries.apply(NAMES), StandardCharsets.UTF_8))
                        : null,
                components.contains("speakers") ? Weights.read(entries.apply(SPEAKERS)) : null,
                components.contains("plurals") ? PluralModel.read(name -> entries.apply(PLURALS + name)) : null);
    }
}
