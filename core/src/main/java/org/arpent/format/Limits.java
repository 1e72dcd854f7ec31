package org.arpent.format;

import java.util.EnumMap;
import java.util.Map;
import org.arpent.format.source.Limit;

/**
 * How large an input may be. An input past a limit is refused at once, with a message that names the limit. Limits are
 * immutable.
 *
 * <pre>{@code
 * Corpus.of(path).withLimits(Limits.DEFAULT.withWords(5_000_000)).documents();
 * }</pre>
 */
public final class Limits {
    /** Room for three times <i>War and Peace</i> in one document. */
    public static final Limits DEFAULT = new Limits(Map.of(
            Limit.CHARACTERS, 10_000_000,
            Limit.WORDS, 2_000_000,
            Limit.LINE, 50_000_000,
            Limit.NESTING, 1_000,
            Limit.EXPANSION, 200));

    private final Map<Limit, Integer> values;

    private Limits(Map<Limit, Integer> values) {
        this.values = new EnumMap<>(values);
    }

    /** {@return the most characters that the text of one document may have} */
    public int characters() {
        return get(Limit.CHARACTERS);
    }

    /**
     * Changes the limit {@link #characters()}.
     *
     * @param characters the new limit
     * @return a copy with this limit
     * @throws IllegalArgumentException if it is less than 1
     */
    public Limits withCharacters(int characters) {
        return with(Limit.CHARACTERS, characters);
    }

    /** {@return the most words that one document may have, if it comes tokenised} */
    public int words() {
        return get(Limit.WORDS);
    }

    /**
     * Changes the limit {@link #words()}.
     *
     * @param words the new limit
     * @return a copy with this limit
     * @throws IllegalArgumentException if it is less than 1
     */
    public Limits withWords(int words) {
        return with(Limit.WORDS, words);
    }

    /** {@return the most characters that one line of a CoNLL file, or one JSON object, may have} */
    public int line() {
        return get(Limit.LINE);
    }

    /**
     * Changes the limit {@link #line()}.
     *
     * @param line the new limit
     * @return a copy with this limit
     * @throws IllegalArgumentException if it is less than 1
     */
    public Limits withLine(int line) {
        return with(Limit.LINE, line);
    }

    /** {@return the most mentions that may be open at one word} */
    public int nesting() {
        return get(Limit.NESTING);
    }

    /**
     * Changes the limit {@link #nesting()}.
     *
     * @param nesting the new limit
     * @return a copy with this limit
     * @throws IllegalArgumentException if it is less than 1
     */
    public Limits withNesting(int nesting) {
        return with(Limit.NESTING, nesting);
    }

    /** {@return how many times its own size a compressed file may grow, once it is large: 64 MB for gzip} */
    public int expansion() {
        return get(Limit.EXPANSION);
    }

    /**
     * Changes the limit {@link #expansion()}.
     *
     * @param expansion the new limit
     * @return a copy with this limit
     * @throws IllegalArgumentException if it is less than 1
     */
    public Limits withExpansion(int expansion) {
        return with(Limit.EXPANSION, expansion);
    }

    int get(Limit limit) {
        return values.getOrDefault(limit, Integer.MAX_VALUE);
    }

    private Limits with(Limit limit, int value) {
        if (value < 1) {
            throw new IllegalArgumentException("a limit must be at least 1");
        }
        Limits changed = new Limits(values);
        changed.values.put(limit, value);
        return changed;
    }
}
