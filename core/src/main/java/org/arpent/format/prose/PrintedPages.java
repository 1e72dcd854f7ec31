package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the pages of a plain text that was taken from print. A page ends at a form feed or, in a text that has none, at a
 * line that holds only a number, if those numbers go up one by one and often cut a sentence. A chapter's number never does.
 */
final class PrintedPages {
    private static final Pattern NUMBER_LINE = Pattern.compile("(?m)^\\h*+" + RunningHeads.NUMBER + "\\h*+$");
    private static final Pattern LINE = Pattern.compile("\\S\\V*+");
    private static final int FEWEST_NUMBERS = 3;

    private PrintedPages() {}

    /** Where each page begins; nothing if the text has no pages. */
    static List<Integer> starts(String source) {
        List<Integer> starts = new ArrayList<>();
        for (int at = source.indexOf('\f'); at >= 0; at = source.indexOf('\f', at + 1)) {
            starts.add(at + 1);
        }
        if (starts.isEmpty()) {
            starts.addAll(afterNumbers(source));
        }
        if (!starts.isEmpty()) {
            starts.add(0, 0);
        }
        return starts;
    }

    /** The places of all that stands between the last words of a page and the first of the next, but for one line end. */
    static BitSet margins(String source, List<Integer> starts) {
        List<List<MatchResult>> pages = IntStream.range(0, starts.size())
                .mapToObj(page -> LINE.matcher(source)
                        .region(starts.get(page), page + 1 < starts.size() ? starts.get(page + 1) : source.length())
                        .results()
                        .toList())
                .toList();
        List<BitSet> heads = RunningHeads.find(pages.stream()
                .map(lines -> lines.stream().map(MatchResult::group).toList())
                .toList());
        BitSet margins = new BitSet();
        margins.set(0, source.length());
        for (int page = 0; page < pages.size(); page++) {
            List<MatchResult> lines = pages.get(page);
            int first = heads.get(page).nextClearBit(0);
            int last = heads.get(page).previousClearBit(lines.size() - 1);
            if (first <= last) {
                margins.clear(
                        lines.get(first).start(),
                        Math.min(source.length(), lines.get(last).end() + 1));
            }
        }
        return margins;
    }

    private static List<Integer> afterNumbers(String source) {
        List<MatchResult> numbers = NUMBER_LINE.matcher(source).results().toList();
        List<MatchResult> rising = IntStream.range(0, numbers.size())
                .filter(i -> follows(numbers, i) || follows(numbers, i + 1))
                .mapToObj(numbers::get)
                .toList();
        long cutting =
                rising.stream().filter(number -> cutsSentence(source, number)).count();
        return rising.size() >= FEWEST_NUMBERS && 3 * cutting >= rising.size()
                ? rising.stream().map(MatchResult::end).toList()
                : List.of();
    }

    private static boolean follows(List<MatchResult> numbers, int index) {
        return index > 0
                && index < numbers.size()
                && Integer.parseInt(numbers.get(index).group(1))
                        == Integer.parseInt(numbers.get(index - 1).group(1)) + 1;
    }

    /** Whether a line nearby above ends in a small letter, and one below begins with one. A head may stand between. */
    private static boolean cutsSentence(String source, MatchResult number) {
        String above = source.substring(Math.max(0, number.start() - 200), number.start());
        String below = source.substring(number.end(), Math.min(source.length(), number.end() + 200));
        return above.matches("(?s).*[\\p{Ll},-]\\s++(\\V++\\s++)?")
                && below.matches("(?s)\\s++(\\V++\\s*\\R\\s*\\R\\s*+)?\\p{Ll}.*");
    }
}
