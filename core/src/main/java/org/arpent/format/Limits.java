package org.arpent.format;

/**
 * How large an input may be. Past a limit it is refused at once, with the name of the option that raises it.
 *
 * @param characters in the text of one document
 * @param words in one document that comes tokenised
 * @param line characters in one line of a CoNLL file, or in one JSON value
 * @param nesting mentions that are open at one word
 * @param expansion how many times its own size a gzip file may grow, once it has passed 64 MB
 */
public record Limits(int characters, int words, int line, int nesting, int expansion) {
    /** Room for three times <i>War and Peace</i> in one document. */
    public static final Limits DEFAULT = new Limits(10_000_000, 2_000_000, 50_000_000, 1_000, 200);

    public Limits {
        if (characters < 1 || words < 1 || line < 1 || nesting < 1 || expansion < 1) {
            throw new IllegalArgumentException("a limit must be at least 1");
        }
    }

    static String exceeded(String what, int limit, String unit, String option) {
        return what + " more than " + limit + " " + unit + ", which is the limit; raise it with " + option;
    }
}
