package org.arpent.format.conllu;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The escapes that keep a value from breaking the syntax of an {@code Entity} attribute. */
public final class PercentEscapes {
    private static final Pattern SPECIAL = Pattern.compile("[-()|=%\\[\\]\\x00-\\x20]");
    private static final Pattern ESCAPE = Pattern.compile("%([0-7]\\p{XDigit})");

    private PercentEscapes() {}

    public static String encode(String value) {
        return SPECIAL.matcher(value)
                .replaceAll(match -> String.format("%%%02X", (int) match.group().charAt(0)));
    }

    static String decode(String value) {
        if (value.indexOf('%') < 0) {
            return value;
        }
        return ESCAPE.matcher(value)
                .replaceAll(
                        match -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16))));
    }
}
