package org.arpent.format.conll;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The cells of one line of a CoNLL file. */
public record Row(List<String> cells, int line) {
    private static final Pattern SPACES = Pattern.compile("[\\x00- ]++");

    /** Splits at each tab, so that a cell can be empty or hold spaces. */
    public static Row atTabs(String text, int line) {
        List<String> cells = new ArrayList<>(List.of(text.split("\t")));
        cells.replaceAll(String::trim);
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return new Row(cells, line);
    }

    /** Splits at runs of spaces and tabs, into at most {@code limit} cells. */
    public static Row atSpaces(String text, int line, int limit) {
        String trimmed = text.trim();
        return new Row(trimmed.isEmpty() ? List.of() : List.of(SPACES.split(trimmed, limit)), line);
    }

    /** The number that a text of up to nine digits spells, or -1. */
    public static int number(String text) {
        int value = text.isEmpty() || text.length() > 9 ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            char digit = text.charAt(i);
            value = digit < '0' || digit > '9' ? -1 : value * 10 + digit - '0';
        }
        return value;
    }

    /** Any text made safe for a cell or a comment: tabs, line ends and other control codes become spaces. */
    public static String flatten(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] =
                    Character.isISOControl(chars[i]) || chars[i] == '\u2028' || chars[i] == '\u2029' ? ' ' : chars[i];
        }
        return new String(chars).trim();
    }

    /** A line of cells between tabs, with {@code blank} for those that are empty. */
    public static String line(String blank, List<String> cells) {
        StringBuilder line = new StringBuilder();
        for (String cell : cells) {
            String flat = flatten(cell);
            line.append(flat.isEmpty() ? blank : flat).append('\t');
        }
        line.setCharAt(line.length() - 1, '\n');
        return line.toString();
    }

    public int width() {
        return cells.size();
    }

    /** The cell of a column, whose enum lists the format's columns in order. */
    public String cell(Enum<?> column) {
        return cell(column.ordinal());
    }

    /** A cell, or the empty string past the end of the line. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }
}
