package org.arpent.pairwise.hierarchy;

import java.util.List;
import java.util.function.ToIntFunction;

/**
 * A function that assigns each example one of a few categories, such as the grammatical type of the anaphor. Each level
 * of a hierarchy splits by one (Lassalle and Denis 2013, section 3.1).
 *
 * @param values at most a dozen, since finer categories would each have too little to learn from
 * @param category the index of an example's category among the values
 */
public record Indicator<T>(String name, List<String> values, ToIntFunction<T> category) {
    private static final int MOST_VALUES = 12;

    public Indicator {
        values = List.copyOf(values);
        if (values.isEmpty()
                || values.size() > MOST_VALUES
                || values.stream().distinct().count() < values.size()) {
            throw new IllegalArgumentException(
                    "the indicator '" + name + "' needs from 1 to " + MOST_VALUES + " distinct values");
        }
    }

    public String valueOf(T example) {
        return values.get(category.applyAsInt(example));
    }

    /** An indicator that says {@code yes} where this one has one of the given values, and {@code no} elsewhere. */
    public Indicator<T> binarised(String newName, List<String> chosen) {
        int[] answers = new int[values.size()];
        chosen.forEach(value -> answers[indexOf(name, values, value)] = 1);
        return new Indicator<>(newName, List.of("no", "yes"), example -> answers[category.applyAsInt(example)]);
    }

    /** The index of one of an indicator's values; throws {@link IllegalArgumentException} for any other string. */
    public static int indexOf(String name, List<String> values, String value) {
        int index = value == null ? -1 : values.indexOf(value);
        if (index < 0) {
            throw new IllegalArgumentException(
                    "the indicator '" + name + "' has no value '" + value + "', only " + String.join(", ", values));
        }
        return index;
    }
}
