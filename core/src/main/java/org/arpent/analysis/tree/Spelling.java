package org.arpent.analysis.tree;

import org.arpent.language.Lexicon;
import org.arpent.learn.Hash;
import org.arpent.support.WordMemo;

/**
 * What features ask of a written form or a lemma, worked out once for all its uses.
 *
 * @param key see {@link Lexicon#key}
 * @param hash the hash of the key
 * @param ending the hash of the key's last three characters
 * @param shape a bit for each of these among its first eight characters: an initial capital, a later capital, a digit
 *     and any other letter
 * @param pictograph whether it is an emoji or a like symbol
 */
record Spelling(String key, int hash, int ending, int shape, boolean capitalised, boolean pictograph) {
    private static final int FIRST_PICTOGRAPH = 0x2190;

    private static final WordMemo<Spelling> KNOWN = new WordMemo<>();

    /** That of a position outside the document. */
    static final Spelling BLANK = of("");

    static Spelling of(String form) {
        Spelling known = KNOWN.get(form, 0);
        return known != null ? known : KNOWN.put(form, 0, of(form, Lexicon.key(form)));
    }

    static Spelling of(String form, String key) {
        int first = form.isEmpty() ? 0 : form.codePointAt(0);
        return new Spelling(
                key,
                Hash.of(key),
                Hash.of(key.substring(Math.max(0, key.length() - 3))),
                shape(form),
                !form.isEmpty() && Character.isUpperCase(form.charAt(0)),
                first >= FIRST_PICTOGRAPH && Character.getType(first) == Character.OTHER_SYMBOL);
    }

    private static int shape(String form) {
        int shape = 0;
        for (int i = 0; i < Math.min(form.length(), 8); i++) {
            char c = form.charAt(i);
            shape |= Character.isUpperCase(c)
                    ? (i == 0 ? 1 : 2)
                    : Character.isDigit(c) ? 4 : Character.isLetter(c) ? 8 : 0;
        }
        return shape;
    }
}
