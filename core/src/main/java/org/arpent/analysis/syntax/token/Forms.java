package org.arpent.analysis.syntax.token;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.arpent.language.Language;
import org.arpent.learn.Hash;

/** The spellings that features see, in which typography makes no difference. Words keep their own. */
public final class Forms {
    private static final Map<String, String> ESCAPES = Map.ofEntries(
            Map.entry("-LRB-", "("),
            Map.entry("-RRB-", ")"),
            Map.entry("-LSB-", "["),
            Map.entry("-RSB-", "]"),
            Map.entry("-LCB-", "{"),
            Map.entry("-RCB-", "}"),
            Map.entry("``", "\""),
            Map.entry("''", "\""),
            Map.entry("--", "—"),
            Map.entry("---", "—"),
            Map.entry("/.", "."),
            Map.entry("/?", "?"),
            Map.entry("…", "..."));

    private static final Set<String> TITLES = Language.abbreviatedTitles()
            // One letter and a full stop may be an initial or end a sentence, which the segmenter has learned to tell.
            .filter(word -> word.length() > 2)
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(Collectors.toUnmodifiableSet());

    private Forms() {}

    /** Whether this is an abbreviation that comes before a name, such as "Capt.". Treebanks hold few of them. */
    public static boolean isTitle(String form) {
        return form.endsWith(".") && TITLES.contains(form);
    }

    /** With composed accents, straight quotes, one kind of dash, and no invisible character or Penn escape. */
    public static String plain(String form) {
        if (isAsciiWord(form)) {
            return form;
        }
        StringBuilder plain = new StringBuilder(form.length());
        // Normalising takes quadratic time on a long run of accents, and no real word is this long.
        String composed = form.length() > 100 ? form : Normalizer.normalize(form, Normalizer.Form.NFC);
        for (int i = 0; i < composed.length(); i++) {
            if (Character.getType(composed.charAt(i)) != Character.FORMAT) {
                plain.append(plain(composed.charAt(i)));
            }
        }
        String result = plain.toString();
        return ESCAPES.getOrDefault(form, ESCAPES.getOrDefault(result, result));
    }

    private static char plain(char c) {
        return switch (c) {
            case '‘', '’', '‚', '‹', '›', 'ʼ', '`', '´' -> '\'';
            case '“', '”', '„', '«', '»' -> '"';
            case '‐', '‑', '−' -> '-';
            case '–', '‒', '―' -> '—';
            default -> Character.isSpaceChar(c) ? ' ' : c;
        };
    }

    private static boolean isAsciiWord(String form) {
        for (int i = 0; i < form.length(); i++) {
            if (form.charAt(i) > 'z' || !Character.isLetterOrDigit(form.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    public static String lower(String form) {
        return form.toLowerCase(Locale.ROOT);
    }

    /** What identifies a plain word: lower case, all digits alike, and a clitic without its hyphens (-t-il is il). */
    static String key(String plain) {
        boolean clitic = plain.startsWith("-") && Character.isLetter(plain.charAt(plain.length() - 1));
        char[] key = (clitic ? plain.substring(plain.lastIndexOf('-') + 1) : plain).toCharArray();
        for (int i = 0; i < key.length; i++) {
            key[i] = Character.isDigit(key[i]) ? '0' : Character.toLowerCase(key[i]);
        }
        return new String(key);
    }

    /** A hash of the kinds of characters, with runs collapsed: "Xx" for Paris, "0.0" for 3.14. */
    static int shape(String plain) {
        int shape = plain.length() == 1 ? 1 : 0;
        int previous = 0;
        for (int i = 0; i < plain.length(); i++) {
            int kind = kind(plain.charAt(i));
            if (kind != previous) {
                shape = Hash.of(shape, kind);
                previous = kind;
            }
        }
        return shape;
    }

    private static int kind(char c) {
        if (Character.isLetter(c)) {
            return Character.isUpperCase(c) ? 'X' : 'x';
        }
        if (Character.isSurrogate(c) || Character.getType(c) == Character.OTHER_SYMBOL) {
            return '©';
        }
        return Character.isDigit(c) ? '0' : c;
    }

    public static boolean startsUpper(String form) {
        return !form.isEmpty() && Character.isUpperCase(form.codePointAt(0));
    }

    public static boolean startsLower(String form) {
        return !form.isEmpty() && Character.isLowerCase(form.codePointAt(0));
    }

    public static boolean startsAlphanumeric(String form) {
        return !form.isEmpty() && Character.isLetterOrDigit(form.codePointAt(0));
    }
}
