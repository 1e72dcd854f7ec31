package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.List;

/**
 * A line of a source, without its line end and its margins.
 *
 * @param opens whether it begins a paragraph, since it is the first line or a blank one comes before it
 */
record Line(int start, int end, boolean opens) {
    /** The lines that are not blank. A line ends in LF, CR, CRLF or, converted twice, CRCRLF. */
    static List<Line> all(String source) {
        List<Line> lines = new ArrayList<>();
        boolean opens = true;
        for (int at = 0; at < source.length(); ) {
            int start = at;
            while (at < source.length() && source.charAt(at) != '\n' && source.charAt(at) != '\r') {
                at++;
            }
            int end = at;
            while (start < end && isMargin(source.charAt(start))) {
                start++;
            }
            while (start < end && isMargin(source.charAt(end - 1))) {
                end--;
            }
            if (start < end) {
                lines.add(new Line(start, end, opens));
            }
            opens = start == end;
            at += source.startsWith("\r\r\n", at) ? 3 : source.startsWith("\r\n", at) ? 2 : 1;
        }
        return lines;
    }

    String in(String source) {
        return source.substring(start, end);
    }

    /** Whether it ends in a full stop or the like, perhaps inside quotation marks or brackets. */
    boolean endsSentence(String source) {
        int at = end - 1;
        while (at > start && "\"'”’»)]_\u00a0 ".indexOf(source.charAt(at)) >= 0) {
            at--;
        }
        return at >= start && ".!?…".indexOf(source.charAt(at)) >= 0;
    }

    private static boolean isMargin(char c) {
        return c <= ' ' || c == '\u00a0' || MappedText.isDirectionMark(c);
    }
}
