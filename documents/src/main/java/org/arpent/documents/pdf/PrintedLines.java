package org.arpent.documents.pdf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Joins the pieces of a line that were drawn apart, or that a loose space or a list's tab parts. */
final class PrintedLines {
    private static final Pattern MARKER = Pattern.compile(PrintedLine.BULLET + "|" + PrintedLine.LABEL + "|o");
    private static final Pattern SHORT_NUMBER = Pattern.compile("\\d{1,2}|[A-Z]\\.?|[IVX]{1,5}\\.");

    private static final Pattern CAPITAL = Pattern.compile("[\"“‘«]?\\p{Lu}[’']?");
    private static final int MOST_DROP_CAPITALS = 10;

    private PrintedLines() {}

    /** The lines that share each baseline, from the top down and from left to right. */
    static List<List<PrintedLine>> rows(List<PrintedLine> lines) {
        List<List<PrintedLine>> rows = new ArrayList<>();
        List<PrintedLine> row = new ArrayList<>();
        for (PrintedLine line : lines.stream()
                .sorted(Comparator.comparingDouble(PrintedLine::baseline))
                .toList()) {
            if (row.isEmpty() || !line.isLevelWith(row.get(0))) {
                row = new ArrayList<>();
                rows.add(row);
            }
            row.add(line);
        }
        rows.forEach(level -> level.sort(Comparator.comparingDouble(PrintedLine::left)));
        return rows;
    }

    /** The whole lines, in the order of drawing. */
    static List<PrintedLine> joined(List<PrintedLine> pieces) {
        List<List<PrintedLine>> rows = rows(withDropCapitals(pieces));
        List<PrintedLine> lines = new ArrayList<>();
        for (int r = 0; r < rows.size(); r++) {
            // Where columns do not share their baselines, the next line of a column is two or three rows away.
            List<List<PrintedLine>> near = rows.subList(Math.max(0, r - 3), Math.min(rows.size(), r + 4));
            List<PrintedLine> row = rows.get(r);
            PrintedLine line = row.get(0);
            for (int i = 1; i < row.size(); i++) {
                PrintedLine next = row.get(i);
                PrintedLine last = row.get(i - 1);
                if (next.text().equals(last.text()) && next.left() - last.left() < 0.2f * next.size()) {
                    // It is drawn twice, for a shadow or to look bold.
                    continue;
                }
                if (line.text().length() < 500 && isOneLine(line, next, next.order() == last.order() + 1, near)) {
                    line = line.joinedTo(next);
                } else {
                    lines.add(line);
                    line = next;
                }
            }
            lines.add(line);
        }
        lines.sort(Comparator.comparingInt(PrintedLine::order));
        return lines;
    }

    /** Joins a large letter to the first of the lines that are set beside it. */
    private static List<PrintedLine> withDropCapitals(List<PrintedLine> pieces) {
        List<PrintedLine> lines = new ArrayList<>(pieces);
        pieces.stream()
                .filter(piece -> CAPITAL.matcher(piece.text()).matches())
                .sorted(Comparator.comparingDouble(capital -> -capital.size()))
                .limit(MOST_DROP_CAPITALS)
                .forEach(capital -> lines.stream()
                        .filter(line -> 1.8f * line.size() < capital.size()
                                && Math.abs(line.left() - capital.right()) < line.size()
                                && line.baseline() > capital.top()
                                && line.baseline() < capital.baseline() - line.size() / 2)
                        .min(Comparator.comparingDouble(PrintedLine::baseline))
                        .ifPresent(first -> {
                            lines.set(lines.indexOf(first), first.openedBy(capital));
                            lines.remove(capital);
                        }));
        return lines;
    }

    private static boolean isOneLine(
            PrintedLine line, PrintedLine next, boolean drawnNext, List<List<PrintedLine>> near) {
        float gap = (next.left() - line.right()) / Math.min(line.size(), next.size());
        if (gap < GlyphRun.GUTTER) {
            // An overlong line may touch the next column.
            return drawnNext || (gap > -0.5f && !beginsColumn(next, near));
        }
        if (MARKER.matcher(line.text()).matches()) {
            return gap < (Character.isDigit(next.text().charAt(0)) ? 2 : 4);
        }
        if (!drawnNext) {
            return false;
        }
        if (line.monospaced() && next.monospaced()) {
            return true;
        }
        if (SHORT_NUMBER.matcher(line.text()).matches() && gap < 2.5f && next.bold()) {
            return true;
        }
        return gap < 1.5f
                ? !beginsColumn(next, near) || isBridged(line, next, near)
                : gap < 4 && !beginsColumn(next, near) && isBridged(line, next, near);
    }

    /** Whether a line just above or below starts at the same place. */
    private static boolean beginsColumn(PrintedLine line, List<List<PrintedLine>> near) {
        return any(near, line, 2.6f, other -> Math.abs(other.left() - line.left()) < 0.05f * line.size());
    }

    /** Whether the line just above or below runs across the gap between two pieces, which is then no gutter. */
    private static boolean isBridged(PrintedLine line, PrintedLine next, List<List<PrintedLine>> near) {
        float middle = (line.right() + next.left()) / 2;
        return any(near, line, 1.6f, other -> other.left() < middle && other.right() > middle);
    }

    private static boolean any(List<List<PrintedLine>> near, PrintedLine line, float ems, Predicate<PrintedLine> test) {
        return near.stream()
                .flatMap(row -> row.stream().limit(50))
                .anyMatch(other -> !other.isLevelWith(line)
                        && Math.abs(other.baseline() - line.baseline()) < ems * line.size()
                        && test.test(other));
    }
}
