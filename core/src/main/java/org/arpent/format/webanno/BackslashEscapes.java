package org.arpent.format.webanno;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.support.io.CodePoints;

/** The backslash escapes of WebAnno TSV. A cell reserves more characters than a {@code #Text} line does. */
final class BackslashEscapes {
    private static final String CONTROLS = "\t\n\r\f\b";
    private static final String LETTERS = "tnrfb";
    private static final Pattern IN_TEXT = Pattern.compile("[\\\\\\x00-\\x0a\\x0c-\\x1f]");
    private static final Pattern IN_CELL = Pattern.compile("[\\\\\\[\\]|_;*\\t\\n\\r]|->");

    /** Versions up to 3.1 also wrote characters by their codes, as Java does. */
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|([tnrfb\\\\\\[\\]|_;*\"\\x00-\\x1f]|-(?=>)))");

    private BackslashEscapes() {}

    static String text(String text) {
        return escape(IN_TEXT, text);
    }

    static String cell(String value) {
        return escape(IN_CELL, value);
    }

    private static String escape(Pattern reserved, String text) {
        return reserved.matcher(text).replaceAll(match -> {
            int control = CONTROLS.indexOf(match.group());
            return Matcher.quoteReplacement(
                    "\\" + (control < 0 ? match.group() : LETTERS.substring(control, control + 1)));
        });
    }

    /** A backslash that begins no escape stands for itself. */
    static String undo(String text) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        return CodePoints.wellFormed(ESCAPE.matcher(text).replaceAll(match -> {
            if (match.group(1) != null) {
                return Matcher.quoteReplacement(Character.toString(Integer.parseInt(match.group(1), 16)));
            }
            int control = LETTERS.indexOf(match.group(2));
            return Matcher.quoteReplacement(control < 0 ? match.group(2) : CONTROLS.substring(control, control + 1));
        }));
    }

    /** The values of a cell, still escaped, cut at each separator that is not. A cell of {@code _} has none. */
    static List<String> split(String cell, char separator) {
        List<String> values = new ArrayList<>();
        if (cell.equals("_") || cell.isEmpty()) {
            return values;
        }
        int from = 0;
        for (int at = 0; at < cell.length(); at += cell.charAt(at) == '\\' ? 2 : 1) {
            if (cell.charAt(at) == separator) {
                values.add(cell.substring(from, at));
                from = at + 1;
            }
        }
        values.add(cell.substring(from));
        return values;
    }
}
