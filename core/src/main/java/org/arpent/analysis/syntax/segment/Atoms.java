package org.arpent.analysis.syntax.segment;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a text into atoms, the smallest units from which tokens are built: a run of letters, a run of digits, a URL or
 * e-mail address, or any other character with its accents or emoji modifiers. In a script without spaces each letter is
 * an atom.
 */
public final class Atoms {
    /** No token is longer than this, give or take a character. */
    public static final int LONGEST = 500;

    private static final int JOINER = 0x200d;
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)(?:(?:https?|ftp)://|www\\.)[^\\s\\p{Z}<>\"“”«»]*[\\p{L}\\d/=#_]"
                    + "|[\\w.+-]{1,64}+@[\\w-]{1,64}+(?:\\.[\\w-]{1,64}+){1,8}");
    private static final Set<UnicodeScript> UNSPACED = Set.of(
            UnicodeScript.HAN,
            UnicodeScript.HIRAGANA,
            UnicodeScript.KATAKANA,
            UnicodeScript.THAI,
            UnicodeScript.LAO,
            UnicodeScript.KHMER,
            UnicodeScript.MYANMAR,
            UnicodeScript.TIBETAN);

    private Atoms() {}

    static List<CharRange> of(String text, CharRange part) {
        List<CharRange> atoms = new ArrayList<>();
        Matcher address = ADDRESS.matcher(text);
        for (int at = part.start(); at < part.end(); ) {
            if (Paragraphs.isSpace(text.charAt(at))) {
                at++;
                continue;
            }
            int limit = Math.min(part.end(), at + LONGEST);
            int end = end(text, at, limit);
            boolean goesOn = end < limit && ":.@_+-0123456789".indexOf(text.charAt(end)) >= 0;
            if (goesOn && address.region(at, limit).lookingAt()) {
                end = address.end();
            }
            end = Math.min(end, part.end());
            atoms.add(new CharRange(at, end));
            at = end;
        }
        return atoms;
    }

    private static int end(String text, int start, int limit) {
        int first = text.codePointAt(start);
        int previous = first;
        int at = start + Character.charCount(first);
        while (at < limit) {
            int c = text.codePointAt(at);
            boolean joins = (isSpacedLetter(c) && isSpacedLetter(first))
                    || (Character.isDigit(c) && Character.isDigit(first))
                    || modifies(c)
                    || (previous == JOINER && Character.getType(c) == Character.OTHER_SYMBOL)
                    || (at == start + 2 && isFlagHalf(first) && isFlagHalf(c));
            if (!joins) {
                break;
            }
            previous = c;
            at += Character.charCount(c);
        }
        return at;
    }

    /** Whether this is a letter of a script that puts spaces between words. */
    static boolean isSpacedLetter(int c) {
        return Character.isLetter(c) && c != 'ʼ' && (c < 0xe00 || !UNSPACED.contains(UnicodeScript.of(c)));
    }

    private static boolean modifies(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || (type == Character.FORMAT && c != 0x200b && c != 0xfeff)
                || (c >= 0x1f3fb && c <= 0x1f3ff);
    }

    private static boolean isFlagHalf(int c) {
        return c >= 0x1f1e6 && c <= 0x1f1ff;
    }
}
