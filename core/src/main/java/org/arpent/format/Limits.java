package org.arpent.format;

import java.util.EnumMap;
import java.util.Map;
import org.arpent.format.source.Limit;

/**
 * How large an input may be. Past a limit it is refused at once, with the name of the option that raises it. Limits are
 * immutable, and each is at least 1.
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

    /** The characters in the text of one document. */
    public int characters() {
        return get(Limit.CHARACTERS);
    }

    /** These limits with another for {@link #characters}. */
    public Limits withCharacters(int characters) {
        return with(Limit.CHARACTERS, characters);
    }

    /** The words in one document that comes tokenised. */
    public int words() {
        return get(Limit.WORDS);
    }

    /** These limits with another for {@link #words}. */
    public Limits withWords(int words) {
        return with(Limit.WORDS, words);
    }

    /** The characters in one line of a CoNLL file, or in one JSON object. */
    public int line() {
        return get(Limit.LINE);
    }

    /** These limits with another for {@link #line}. */
    public Limits withLine(int line) {
        return with(Limit.LINE, line);
    }

    /** The mentions that are open at one word. */
    public int nesting() {
        return get(Limit.NESTING);
    }

    /** These limits with another for {@link #nesting}. */
    public Limits withNesting(int nesting) {
        return with(Limit.NESTING, nesting);
    }

    /** How many times its own size a gzip file may grow, once it has passed 64 MB. */
    public int expansion() {
        return get(Limit.EXPANSION);
    }

    /** These limits with another for {@link #expansion}. */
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
