package org.arpent.format.conll;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.arpent.io.CodePoints;

/** The MISC column of CoNLL-U: {@code Key=value} attributes between bars. */
public final class MiscColumn {
    private static final String PLAIN = " \t\r\n|\\";
    private static final String ESCAPED = "strnp\\";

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
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int known = PLAIN.indexOf(c);
            if (known >= 0) {
                out.append('\\').append(ESCAPED.charAt(known));
            } else if (Character.isISOControl(c) || Character.isSpaceChar(c)) {
                out.append(String.format("\\u%04X", (int) c));
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    public static String unescape(String value) {
        StringBuilder out = new StringBuilder();
        int at = 0;
        while (at < value.length()) {
            boolean escape = value.charAt(at) == '\\' && at + 1 < value.length();
            int known = escape ? ESCAPED.indexOf(value.charAt(at + 1)) : -1;
            if (known >= 0) {
                out.append(PLAIN.charAt(known));
                at += 2;
            } else if (escape
                    && at + 6 <= value.length()
                    && value.substring(at + 1, at + 6).matches("u\\p{XDigit}{4}")) {
                out.append((char) Integer.parseInt(value, at + 2, at + 6, 16));
                at += 6;
            } else {
                out.append(value.charAt(at++));
            }
        }
        return CodePoints.wellFormed(out.toString());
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
