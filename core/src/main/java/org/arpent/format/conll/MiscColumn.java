package org.arpent.format.conll;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.support.io.CodePoints;

/** The MISC column of CoNLL-U: {@code Key=value} attributes between bars. */
public final class MiscColumn {
    private static final String PLAIN = " \t\r\n|\\";
    private static final String ESCAPED = "strnp\\";
    private static final Pattern SPECIAL = Pattern.compile("[|\\\\\\p{Cc}\\p{Z}]");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([strnp\\\\])|u(\\p{XDigit}{4}))");

    private MiscColumn() {}

    /** The value of an attribute, or the empty string. */
    public static String get(String misc, String key) {
        int at = find(misc, key);
        return at < 0 ? "" : misc.substring(at + key.length() + 1, stop(misc, at));
    }

    public static String without(String misc, String key) {
        if (find(misc, key) < 0) {
            return misc;
        }
        StringJoiner rest = new StringJoiner("|");
        for (int at = 0; at < misc.length(); at = stop(misc, at) + 1) {
            if (!has(misc, at, key)) {
                rest.add(misc.substring(at, stop(misc, at)));
            }
        }
        return rest.toString();
    }

    /** The values of an attribute that may be repeated, one after another. */
    public static String all(String misc, String key, String separator) {
        StringJoiner values = new StringJoiner(separator);
        for (int at = 0; at < misc.length(); at = stop(misc, at) + 1) {
            if (has(misc, at, key)) {
                values.add(misc.substring(at + key.length() + 1, stop(misc, at)));
            }
        }
        return values.toString();
    }

    /** Adds an attribute at its alphabetical place, unless its value is empty. */
    public static String with(String misc, String key, String value) {
        if (value.isEmpty()) {
            return misc;
        }
        List<String> attributes = new ArrayList<>(misc.isEmpty() ? List.of() : List.of(misc.split("\\|", -1)));
        int at = 0;
        while (at < attributes.size() && attributes.get(at).compareToIgnoreCase(key) < 0) {
            at++;
        }
        attributes.add(at, key + "=" + value);
        return String.join("|", attributes);
    }

    /** Writes any text as a value, in the manner of {@code SpacesAfter}. */
    public static String escape(String text) {
        return text.isEmpty()
                ? text
                : SPECIAL.matcher(text).replaceAll(match -> {
                    int known = PLAIN.indexOf(match.group());
                    String code = known >= 0
                            ? ESCAPED.substring(known, known + 1)
                            : "u%04X".formatted((int) match.group().charAt(0));
                    return Matcher.quoteReplacement("\\" + code);
                });
    }

    public static String unescape(String value) {
        return CodePoints.wellFormed(ESCAPE.matcher(value).replaceAll(match -> {
            int c = match.group(1) != null
                    ? PLAIN.charAt(ESCAPED.indexOf(match.group(1)))
                    : Integer.parseInt(match.group(2), 16);
            return Matcher.quoteReplacement(Character.toString(c));
        }));
    }

    /** The named-entity tag that Stanza or spaCy left, in BIO form, or the empty string. */
    public static String nameTag(String misc) {
        String tag = get(misc, "NER");
        tag = tag.isEmpty() ? get(misc, "ner") : tag;
        if (tag.length() < 2) {
            return tag.equals("O") ? tag : "";
        }
        if (tag.charAt(1) != '-') {
            return "I-" + tag;
        }
        return ("BSU".indexOf(tag.charAt(0)) >= 0 ? "B" : "I") + tag.substring(1);
    }

    private static int find(String misc, String key) {
        for (int at = 0; at < misc.length(); at = stop(misc, at) + 1) {
            if (has(misc, at, key)) {
                return at;
            }
        }
        return -1;
    }

    private static boolean has(String misc, int at, String key) {
        return misc.startsWith(key, at) && misc.startsWith("=", at + key.length());
    }

    private static int stop(String misc, int from) {
        int bar = misc.indexOf('|', from);
        return bar < 0 ? misc.length() : bar;
    }
}
