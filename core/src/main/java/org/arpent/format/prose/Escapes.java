package org.arpent.format.prose;

import java.util.Optional;
import java.util.regex.Pattern;

/** Writes words so that each kind of markup takes them for text. Where no escape would do, the answer is empty. */
final class Escapes {
    /** What is markup anywhere, what may begin an entity or an image, and what opens a block at the start of a line. */
    private static final Pattern MARKDOWN =
            Pattern.compile("[\\\\*_\\[\\]<~$]|&(?=#?\\w*+;|#?$)|!$|^[-+=#>:]|(?<=^\\d{1,9})[.)](?= |$)");

    private static final Pattern UNSPOKEN = Pattern.compile("[:\\[\\]{}]|-->|^[->(]");

    private Escapes() {}

    static Optional<String> markdown(String words, String source, int start, int end) {
        char before = charAt(source, start - 1);
        char after = charAt(source, end);
        // Whether a star or an underscore is emphasis depends on the kind of character beside it.
        boolean shiftsEmphasis = ("*_~".indexOf(before) >= 0 && !areLetters(words.charAt(0), source.charAt(start)))
                || ("*_~".indexOf(after) >= 0 && !areLetters(words.charAt(words.length() - 1), source.charAt(end - 1)));
        boolean inPath = "\\&</@=".indexOf(before) >= 0 || "/@=".indexOf(after) >= 0;
        // A number, or nothing but punctuation, could open or close a block together with what stands beside it.
        if (shiftsEmphasis || inPath || words.chars().noneMatch(Character::isLetter)) {
            return Optional.empty();
        }
        // Even after a backslash, a bar would make the line after a table a row, and a backtick could end code.
        String escaped = MARKDOWN.matcher(words).replaceAll("\\\\$0");
        return Optional.of(escaped.replace("|", "&#124;").replace("`", "&#96;"));
    }

    static Optional<String> html(String words, String source, int start) {
        return "&<".indexOf(charAt(source, start - 1)) >= 0
                ? Optional.empty()
                : Optional.of(words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
    }

    /** Transcripts and subtitles cannot escape what looks like a label, a note or a time. */
    static Optional<String> dialogue(String words, String source, int end) {
        return UNSPOKEN.matcher(words).find() || charAt(source, end) == ':' ? Optional.empty() : Optional.of(words);
    }

    private static boolean areLetters(char one, char other) {
        return Character.isLetterOrDigit(one) && Character.isLetterOrDigit(other);
    }

    private static char charAt(String source, int at) {
        return at >= 0 && at < source.length() ? source.charAt(at) : ' ';
    }
}
