package org.arpent.cli.report;

/** Users' text as a terminal may be given it. */
public final class SafeText {
    private static final int LONGEST_QUOTE = 60;

    /** How much of a text is looked at for a quote, since a huge mention may be quoted for each of many links. */
    private static final int READ = 2000;

    private SafeText() {}

    /** With its control codes made visible, so that it cannot drive a terminal. Tab and LF stay. */
    public static String printable(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (Character.isISOControl(chars[i]) && chars[i] != '\n' && chars[i] != '\t') {
                chars[i] = chars[i] < ' ' ? (char) ('␀' + chars[i]) : '\ufffd';
            }
        }
        return new String(chars);
    }

    /** Printable, and on one line. */
    static String line(String text) {
        return printable(text.replace('\n', ' ').replace('\t', ' '));
    }

    /** One line that is short enough to quote. An empty text, such as a zero's, is shown as ∅. */
    public static String brief(String text) {
        String line = printable(String.join(
                " ", text.substring(0, Math.min(text.length(), READ)).split("\\s+")));
        if (line.codePointCount(0, line.length()) > LONGEST_QUOTE) {
            return line.substring(0, line.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
        }
        return line.isEmpty() ? "∅" : line;
    }
}
