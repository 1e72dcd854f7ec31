package org.arpent.format.prose;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Reads text in which references, such as &amp;amp; and &amp;#233;, stand for characters. */
final class CharacterReferences {
    private static final Pattern REFERENCE = Pattern.compile("&#?[a-zA-Z0-9]{1,32}+;?");

    private CharacterReferences() {}

    /** What looks like a reference at this place, or the empty string. */
    static String at(String source, int start, int end) {
        if (source.charAt(start) != '&') {
            return "";
        }
        Matcher reference = REFERENCE.matcher(source).region(start, end);
        return reference.lookingAt() ? reference.group() : "";
    }

    /** What a reference stands for; itself if it is none. */
    static String decode(String reference) {
        return Parser.unescapeEntities(reference, false);
    }

    /** Adds a stretch of the source to the prose, with its references decoded. */
    static void copy(String source, int start, int end, MappedText prose) {
        for (int at = start; at < end; ) {
            String reference = at(source, at, end);
            String decoded = reference.isEmpty() ? "" : decode(reference);
            int next = at + Math.max(1, reference.length());
            if (decoded.equals(reference)) {
                prose.copy(at, next);
            } else if (decoded.length() == 1) {
                prose.add(decoded.charAt(0), at, next);
            } else {
                prose.add(decoded, at, next);
            }
            if (decoded.equals(reference) && source.charAt(at) == '&') {
                // Other letters here could spell a reference.
                prose.lock(at, next);
            }
            at = next;
        }
    }
}
