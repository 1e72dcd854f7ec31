package org.arpent.documents.pdf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts the lines of a page in the order of reading. The order of drawing is kept unless positions contradict it, since
 * it is nearly always right, and it alone tells the cells of a table from columns of prose.
 */
final class Columns {
    /** A page with more stacks than this is a map or a chart, and ordering them takes quadratic time. */
    private static final int MOST_STACKS = 300;

    private static final int MOST_COLUMNS = 6;

    /** Lines that are drawn in turn, each just below the last or beside it, with the box around them. */
    private static final class Stack {
        final List<PrintedLine> lines = new ArrayList<>();
        float left = Float.MAX_VALUE;
        float right = -Float.MAX_VALUE;
        float top = Float.MAX_VALUE;
        float bottom = -Float.MAX_VALUE;

        void add(PrintedLine line) {
            lines.add(line);
            left = Math.min(left, line.left());
            right = Math.max(right, line.right());
            top = Math.min(top, line.top());
            bottom = Math.max(bottom, line.bottom());
        }

        /** A cell may begin as high as the one before it did, a few lines up. */
        boolean isContinuedBy(PrintedLine next) {
            PrintedLine last = lines.get(lines.size() - 1);
            boolean beside = next.left() > last.right()
                    && lines.subList(Math.max(0, lines.size() - 5), lines.size()).stream()
                            .anyMatch(next::isLevelWith);
            boolean below = next.baseline() > last.baseline() && next.top() - bottom < 3 * last.size();
            return beside || (below && next.left() < right && next.right() > left);
        }

        /** Whether it is above the other in one column, or on its left at one height. */
        boolean precedes(Stack other) {
            boolean oneColumn = left < other.right && other.left < right;
            boolean oneHeight = top < other.bottom && other.top < bottom;
            return oneColumn ? bottom <= other.top : oneHeight && right <= other.left;
        }
    }

    private Columns() {}

    static List<PrintedLine> inReadingOrder(List<PrintedLine> drawn) {
        List<Stack> stacks = new ArrayList<>();
        for (PrintedLine line : untangled(drawn, MOST_COLUMNS)) {
            if (stacks.isEmpty() || !stacks.get(stacks.size() - 1).isContinuedBy(line)) {
                stacks.add(new Stack());
            }
            stacks.get(stacks.size() - 1).add(line);
        }
        return (stacks.size() > MOST_STACKS ? stacks : sorted(stacks))
                .stream().flatMap(stack -> stack.lines.stream()).toList();
    }

    /** Takes each time the first stack that no remaining one precedes. */
    private static List<Stack> sorted(List<Stack> stacks) {
        Map<Stack, Long> waiting = new HashMap<>();
        stacks.forEach(stack -> waiting.put(
                stack, stacks.stream().filter(other -> other.precedes(stack)).count()));
        List<Stack> remaining = new ArrayList<>(stacks);
        List<Stack> sorted = new ArrayList<>();
        while (!remaining.isEmpty()) {
            Stack next = remaining.stream()
                    .filter(stack -> waiting.getOrDefault(stack, 0L) == 0)
                    .findFirst()
                    .orElse(remaining.get(0));
            remaining.remove(next);
            sorted.add(next);
            remaining.stream().filter(next::precedes).forEach(stack -> waiting.merge(stack, -1L, Long::sum));
        }
        return sorted;
    }

    /** Parts the columns of prose on a page that is drawn row by row, across its gutters. */
    private static List<PrintedLine> untangled(List<PrintedLine> drawn, int columns) {
        Map<Integer, Integer> starts = new HashMap<>();
        for (int i = 1; i < drawn.size(); i++) {
            PrintedLine line = drawn.get(i);
            PrintedLine last = drawn.get(i - 1);
            if (line.left() > last.right() && Math.abs(line.baseline() - last.baseline()) < 2 * line.size()) {
                starts.merge((int) line.left(), line.text().length() >= 20 ? 1 : 0, Integer::sum);
            }
        }
        int gutter = starts.entrySet().stream()
                .filter(start -> start.getValue() > 1)
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(start -> start.getKey() - 2)
                .orElse(Integer.MIN_VALUE);
        if (gutter == Integer.MIN_VALUE || columns < 2) {
            return drawn;
        }
        List<PrintedLine> ordered = new ArrayList<>();
        boolean parted = false;
        for (List<PrintedLine> band : bands(drawn, gutter)) {
            List<PrintedLine> left =
                    band.stream().filter(line -> line.left() < gutter).toList();
            List<PrintedLine> right =
                    band.stream().filter(line -> line.left() >= gutter).toList();
            if (isProse(left) && isProse(right)) {
                ordered.addAll(untangled(left, columns - 1));
                ordered.addAll(untangled(right, columns - 1));
                parted = true;
            } else {
                ordered.addAll(band);
            }
        }
        return parted ? ordered : drawn;
    }

    /** The stretches of the page in which all lines cross the gutter, or none does, each in the order of drawing. */
    private static List<List<PrintedLine>> bands(List<PrintedLine> lines, int gutter) {
        List<List<PrintedLine>> bands = new ArrayList<>();
        boolean crossing = false;
        for (List<PrintedLine> row : PrintedLines.rows(lines)) {
            boolean crosses = row.stream().anyMatch(line -> line.left() < gutter && line.right() > gutter);
            if (bands.isEmpty() || crosses != crossing) {
                bands.add(new ArrayList<>());
            }
            bands.get(bands.size() - 1).addAll(row);
            crossing = crosses;
        }
        bands.forEach(band -> band.sort(Comparator.comparingInt(PrintedLine::order)));
        return bands;
    }

    /** In prose most lines are long, and many go on with the sentence of the line before. */
    private static boolean isProse(List<PrintedLine> column) {
        int flowing = 0;
        int full = 0;
        for (int i = 0; i < column.size(); i++) {
            PrintedLine line = column.get(i);
            full += line.text().length() >= 20 ? 1 : 0;
            flowing += i > 0
                            && line.startsInLowerCase()
                            && !line.monospaced()
                            && !column.get(i - 1).endsSentence()
                    ? 1
                    : 0;
        }
        return 3 * full >= 2 * column.size() && 4 * flowing >= column.size() && flowing > 0;
    }
}
