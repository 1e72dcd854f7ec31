package org.arpent.documents.pdf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arpent.format.prose.RunningHeads;

/**
 * Drops what stands in the margins: running heads and feet, page numbers and line numbers. {@link RunningHeads} knows
 * the heads that recur. Positions add those that change with each section, since they stand where the others do, and
 * save a line of the body that happens to recur.
 */
final class Margins {
    /** The most rows in a head or a foot. */
    private static final int DEEPEST = 3;

    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");
    private static final Pattern OUTER_NUMBER = Pattern.compile("^\\d{1,4}(?= |$)|(?<= )\\d{1,4}$");

    /** A row near the top or bottom edge that recurs, or that a gap parts from the body. */
    private record Candidate(int page, List<PrintedLine> row, boolean recurs, boolean apart) {
        int baseline() {
            return Math.round(row.get(0).baseline());
        }

        /** How far each number at either end is from the page's place in the file. A page number keeps its distance. */
        List<Integer> numberOffsets() {
            return OUTER_NUMBER
                    .matcher(text(row))
                    .results()
                    .map(number -> Integer.parseInt(number.group()) - page)
                    .distinct()
                    .toList();
        }
    }

    private Margins() {}

    static List<Page> cleared(List<Page> pages, Typography type) {
        List<List<List<PrintedLine>>> rows =
                pages.stream().map(page -> PrintedLines.rows(page.lines())).toList();
        List<BitSet> recurring = RunningHeads.find(rows.stream()
                .map(page -> page.stream().map(Margins::text).toList())
                .toList());
        List<Candidate> candidates = new ArrayList<>();
        for (int p = 0; p < pages.size(); p++) {
            BitSet outer = outerRows(rows.get(p), pages.get(p).height(), type);
            for (int r = 0; r < rows.get(p).size(); r++) {
                List<PrintedLine> row = rows.get(p).get(r);
                boolean recurs = recurring.get(p).get(r);
                // Larger type is a heading, such as "Chapter 2". Cells that touch the body are a table's header.
                if (row.get(0).size() < 1.3f * type.size() && (outer.get(r) || (recurs && row.size() == 1))) {
                    candidates.add(new Candidate(p, row, recurs, outer.get(r)));
                }
            }
        }
        Map<Integer, Set<PrintedLine>> heads = new HashMap<>();
        heads(candidates, pages.size())
                .forEach(head -> heads.computeIfAbsent(head.page(), page -> new HashSet<>())
                        .addAll(head.row()));
        List<Page> cleared = new ArrayList<>();
        for (int p = 0; p < pages.size(); p++) {
            Page page = pages.get(p);
            List<PrintedLine> kept = new ArrayList<>(page.lines());
            kept.removeAll(heads.getOrDefault(p, Set.of()));
            kept.removeIf(line -> line.artifact() && Math.abs(line.baseline() / page.height() - 0.5) > 0.39);
            cleared.add(page.withLines(kept));
        }
        return cleared;
    }

    /** The rows at each edge that a gap parts from the rest. */
    private static BitSet outerRows(List<List<PrintedLine>> rows, float height, Typography type) {
        BitSet outer = new BitSet();
        int count = rows.size();
        for (int r = 0; r < Math.min(DEEPEST, count) && rows.get(r).get(0).baseline() < 0.2f * height; r++) {
            if (r + 1 == count || isApart(rows.get(r), rows.get(r + 1), type)) {
                outer.set(0, r + 1);
            }
        }
        for (int r = count - 1; r >= Math.max(0, count - DEEPEST); r--) {
            if (rows.get(r).get(0).baseline() > 0.7f * height
                    && (r == 0 || isApart(rows.get(r - 1), rows.get(r), type))) {
                outer.set(r, count);
            }
        }
        return outer;
    }

    private static boolean isApart(List<PrintedLine> upper, List<PrintedLine> lower, Typography type) {
        float size = Math.min(upper.get(0).size(), lower.get(0).size());
        return lower.get(0).baseline() - upper.get(0).baseline() > Math.min(1.2f * type.leading(size), 1.8f * size);
    }

    /** The candidates on each baseline where most of them recur or hold the page number, and any that is a bare number. */
    private static List<Candidate> heads(List<Candidate> candidates, int pages) {
        Map<List<Integer>, Integer> numbered = new HashMap<>();
        for (Candidate candidate : candidates) {
            candidate.numberOffsets().forEach(n -> numbered.merge(List.of(candidate.baseline(), n), 1, Integer::sum));
        }
        Map<Integer, List<Candidate>> byBaseline =
                candidates.stream().collect(Collectors.groupingBy(Candidate::baseline));
        List<Candidate> heads = new ArrayList<>();
        byBaseline.forEach((baseline, level) -> {
            List<Candidate> sure = level.stream()
                    .filter(candidate -> candidate.recurs()
                            || candidate.numberOffsets().stream()
                                    .anyMatch(n -> numbered.getOrDefault(List.of(baseline, n), 0) > 1))
                    .toList();
            if (sure.size() > 2 && 2 * sure.size() > level.size() && 5 * level.size() > pages) {
                heads.addAll(level);
            } else if (sure.size() > 1 && 3 * sure.size() > pages) {
                heads.addAll(sure);
            } else if (2 * sure.size() > level.size()) {
                sure.stream().filter(Candidate::apart).forEach(heads::add);
            }
        });
        candidates.stream()
                .filter(candidate -> candidate.apart()
                        && NUMBER.matcher(text(candidate.row())).matches())
                .forEach(heads::add);
        return heads;
    }

    /** Drops the numbers beside the lines of a court's paper or a manuscript. Those of a table's rows begin sentences. */
    static Page withoutLineNumbers(Page page) {
        Set<PrintedLine> numbers = new HashSet<>();
        int expected = -1;
        int flowing = 0;
        for (List<PrintedLine> row : PrintedLines.rows(page.lines())) {
            String first = row.get(0).text();
            if (NUMBER.matcher(first).matches() && (expected < 0 || Integer.parseInt(first) == expected)) {
                expected = Integer.parseInt(first) + 1;
                numbers.add(row.get(0));
                flowing += row.size() > 1
                                && row.get(1).startsInLowerCase()
                                && row.get(1).text().length() > 30
                        ? 1
                        : 0;
            }
        }
        return numbers.size() < 5 || 4 * flowing < numbers.size()
                ? page
                : page.withLines(page.lines().stream()
                        .filter(line -> !numbers.contains(line))
                        .toList());
    }

    private static String text(List<PrintedLine> row) {
        return row.stream().map(PrintedLine::text).collect(Collectors.joining(" "));
    }
}
