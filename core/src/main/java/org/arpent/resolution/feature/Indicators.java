package org.arpent.resolution.feature;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.EntityType;

/** The indicators of Lassalle and Denis 2013, section 4. */
public final class Indicators {
    public static final List<Indicator<Pair>> ALL = List.of(
            of("right-type", CandidateMention.Kind.values(), p -> p.right().kind()),
            of("left-type", CandidateMention.Kind.values(), p -> p.left().kind()),
            of(
                    "right-subtype",
                    CandidateMention.Subtype.values(),
                    p -> p.right().subtype()),
            of("left-subtype", CandidateMention.Subtype.values(), p -> p.left().subtype()),
            of("right-entity-type", EntityType.values(), p -> p.right().type()),
            of("left-entity-type", EntityType.values(), p -> p.left().type()),
            new Indicator<>("same-sentence", List.of("no", "yes"), p -> p.sentenceDistance() == 0 ? 1 : 0),
            new Indicator<>("sentence-distance", List.of("0", "1", "2-3", "4+"), p -> switch (p.sentenceDistance()) {
                case 0 -> 0;
                case 1 -> 1;
                case 2, 3 -> 2;
                default -> 3;
            }));

    private Indicators() {}

    static <T, E extends Enum<E>> Indicator<T> of(String name, E[] values, Function<T, E> value) {
        return new Indicator<>(
                name,
                Arrays.stream(values).map(Template::words).toList(),
                p -> value.apply(p).ordinal());
    }

    /** The indicators of these names; throws {@link UnknownNameException} if there is none for one. */
    public static List<Indicator<Pair>> named(List<String> names) {
        return names.stream().map(Indicators::named).toList();
    }

    /**
     * A built-in indicator or a user's own. After a colon come the values that binarise it, with slashes between:
     * {@code sentence-distance:0/1} asks whether the distance is 0 or 1.
     */
    public static Indicator<Pair> named(String name) {
        int colon = name.indexOf(':');
        if (colon >= 0) {
            return named(name.substring(0, colon))
                    .binarised(name, List.of(name.substring(colon + 1).split("/", -1)));
        }
        return ALL.stream()
                .filter(indicator -> indicator.name().equals(name))
                .findFirst()
                .or(() -> UserIndicators.named(name))
                .orElseThrow(() -> new UnknownNameException("indicator", name));
    }
}
