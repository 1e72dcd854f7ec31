package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the running heads, feet and page numbers of a printed text. A head is a line at the edge of a page that a page
 * nearby repeats, except for a number that goes up with the pages. So "Chapter 3" is none, whatever the other chapters say.
 */
public final class RunningHeads {
    /** Such as "12", "- 12 -", "[12]", "Page 12 of 30" or "12/30", with the number as its group. */
    static final String NUMBER =
            "[-–—\\[(]?\\h?(?:(?i:page|p\\.)\\h?)?(\\d{1,4})(?:\\h?(?:/|\\p{L}{2,3})\\h?\\d{1,4})?\\h?[-–—\\])]?";

    private static final Pattern PAGE_NUMBER = Pattern.compile(NUMBER + "|(?=[ivx])x{0,3}(?:i[vx]|v?i{0,3})");
    private static final Pattern DIGITS = Pattern.compile("(?<!\\d)\\d{1,4}+(?!\\d)");
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?:\"”»]$");

    /** How many lines at an edge are looked at, and how many pages to either side: left and right pages may differ. */
    private static final int DEPTH = 3;

    private static final int REACH = 2;
    private static final int LONGEST = 200;

    private final List<List<String>> pages;

    /** For each page, the indexes of the lines at one edge, from the outside in. */
    private final List<List<Integer>> edges = new ArrayList<>();

    /** For each page, the {@link #keys} of those lines. */
    private final List<Set<String>> keys = new ArrayList<>();

    private RunningHeads(List<List<String>> pages, boolean top) {
        this.pages = pages;
        for (List<String> lines : pages) {
            List<Integer> edge = IntStream.range(0, lines.size())
                    .mapToObj(i -> top ? i : lines.size() - 1 - i)
                    .filter(i -> !lines.get(i).isBlank())
                    .limit(DEPTH)
                    .toList();
            Set<String> all = new HashSet<>();
            edge.forEach(i -> all.addAll(keys(lines.get(i), edges.size())));
            edges.add(edge);
            keys.add(all);
        }
    }

    /**
     * Tells which lines are no part of the text.
     *
     * @param pages the lines of each page, from top to bottom
     * @return for each page, the indexes of its heads, feet and numbers
     */
    public static List<BitSet> find(List<List<String>> pages) {
        List<BitSet> found = pages.stream().map(page -> new BitSet()).toList();
        for (RunningHeads edge : List.of(new RunningHeads(pages, true), new RunningHeads(pages, false))) {
            for (int page = 0; page < pages.size(); page++) {
                edge.mark(page, found.get(page));
            }
        }
        return found;
    }

    private void mark(int page, BitSet found) {
        List<Integer> edge = edges.get(page);
        for (int index : edge) {
            String line = pages.get(page).get(index).strip();
            // Further in, a number is more likely a chapter's or a table's.
            boolean number = PAGE_NUMBER.matcher(line).matches() && index == edge.get(0);
            if (!number && !recurs(line, page)) {
                return;
            }
            found.set(index);
        }
    }

    /** A line that ends as a sentence does may recur by chance, as "Yes." does, so most of the pages nearby must have it. */
    private boolean recurs(String line, int page) {
        Set<String> own = keys(line, page);
        List<Set<String>> nearby =
                keys.subList(Math.max(0, page - 2 * REACH), Math.min(pages.size(), page + 2 * REACH + 1));
        if (SENTENCE_END.matcher(line).find()) {
            long count = nearby.stream()
                    .filter(other -> !Collections.disjoint(other, own))
                    .count();
            return count >= Math.max(3, nearby.size() / 2);
        }
        return IntStream.rangeClosed(Math.max(0, page - REACH), Math.min(pages.size() - 1, page + REACH))
                .anyMatch(other -> other != page && !Collections.disjoint(keys.get(other), own));
    }

    /** The line itself, and for each of its numbers the line with that number less the page's index. */
    private static Set<String> keys(String line, int page) {
        String text = line.strip().replaceAll("\\s+", " ");
        Set<String> keys = new HashSet<>();
        if (text.length() <= LONGEST) {
            keys.add(text);
            for (Matcher number = DIGITS.matcher(text); number.find(); ) {
                String rest = text.substring(0, number.start()) + text.substring(number.end());
                keys.add(rest.strip() + "\n" + (Integer.parseInt(number.group()) - page));
            }
        }
        return keys;
    }
}
