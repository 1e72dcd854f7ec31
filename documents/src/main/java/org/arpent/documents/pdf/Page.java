package org.arpent.documents.pdf;

import java.util.List;

/**
 * The text of a page, turned so that most of it runs from left to right.
 *
 * @param number its place in the file, from 1
 * @param sideways the lines that run in another direction, such as a stamp in the margin
 * @param pictured whether images cover most of it
 */
record Page(int number, float height, List<PrintedLine> lines, List<PrintedLine> sideways, boolean pictured) {
    Page withLines(List<PrintedLine> kept) {
        return new Page(number, height, kept, sideways, pictured);
    }

    int characters() {
        return lines.stream().mapToInt(line -> line.text().length()).sum();
    }
}
