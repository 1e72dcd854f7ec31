package org.arpent.hierarchy;

import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Sorts examples into a few categories (Lassalle and Denis 2013, section 3.1).
 *
 * @param category the index of an example's category among the values
 */
public record Indicator<T>(String name, List<String> values, ToIntFunction<T> category) {
    public Indicator {
        values = List.copyOf(values);
    }

    public String valueOf(T example) {
        return values.get(category.applyAsInt(example));
    }
}
