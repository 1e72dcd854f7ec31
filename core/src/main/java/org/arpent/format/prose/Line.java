package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.List;

/** A line of a source, without its line end and its margins. */
record Line(int start, int end) {
    /** A line ends in LF, CR, CRLF or, converted twice, CRCRLF. */
    static List<Line> all(String source) {
        List<Line> lines = new ArrayList<>();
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
            lines.add(new Line(start, end));
            at += source.startsWith("\r\r\n", at) ? 3 : source.startsWith("\r\n", at) ? 2 : 1;
        }
        return lines;
    }

    boolean isBlank() {
        return start == end;
    }

    String in(String source) {
        return source.substring(start, end);
    }

    private static boolean isMargin(char c) {
        return c <= ' ' || c == '\u00a0' || c == '\ufeff';
    }
}
