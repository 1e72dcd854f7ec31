package org.arpent.format;

/**
 * How large an input may be. Past a limit it is refused at once, with the name of the option that raises it. Limits are
 * immutable, and each is at least 1.
 */
public final class Limits {
    /** Room for three times <i>War and Peace</i> in one document. */
    public static final Limits DEFAULT = new Limits(10_000_000, 2_000_000, 50_000_000, 1_000, 200);

    private final int characters;
    private final int words;
    private final int line;
    private final int nesting;
    private final int expansion;

    private Limits(int characters, int words, int line, int nesting, int expansion) {
        if (characters < 1 || words < 1 || line < 1 || nesting < 1 || expansion < 1) {
            throw new IllegalArgumentException("a limit must be at least 1");
        }
        this.characters = characters;
        this.words = words;
        this.line = line;
        this.nesting = nesting;
        this.expansion = expansion;
    }

    /** The characters in the text of one document. */
    public int characters() {
        return characters;
    }

    /** These limits with another for {@link #characters}. */
    public Limits withCharacters(int characters) {
        return new Limits(characters, words, line, nesting, expansion);
    }

    /** The words in one document that comes tokenised. */
    public int words() {
        return words;
    }

    /** These limits with another for {@link #words}. */
    public Limits withWords(int words) {
        return new Limits(characters, words, line, nesting, expansion);
    }

    /** The characters in one line of a CoNLL file, or in one JSON object. */
    public int line() {
        return line;
    }

    /** These limits with another for {@link #line}. */
    public Limits withLine(int line) {
        return new Limits(characters, words, line, nesting, expansion);
    }

    /** The mentions that are open at one word. */
    public int nesting() {
        return nesting;
    }

    /** These limits with another for {@link #nesting}. */
    public Limits withNesting(int nesting) {
        return new Limits(characters, words, line, nesting, expansion);
    }

    /** How many times its own size a gzip file may grow, once it has passed 64 MB. */
    public int expansion() {
        return expansion;
    }

    /** These limits with another for {@link #expansion}. */
    public Limits withExpansion(int expansion) {
        return new Limits(characters, words, line, nesting, expansion);
    }

    static String exceeded(String what, int limit, String unit, String option) {
        return what + " more than " + limit + " " + unit + ", which is the limit; raise it with " + option;
    }
}
