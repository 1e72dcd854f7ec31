package org.arpent.documents.pdf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How the body of a document is set. Headings, notes and code are known by how they differ from it.
 *
 * @param leadings for each size, rounded, the commonest distance between two lines of one sentence
 */
record Typography(float size, boolean bold, boolean monospaced, Map<Integer, Float> leadings) {
    /** In ems, for a size in which no sentence runs over two lines. */
    private static final float USUAL_LEADING = 1.25f;

    /** A line of this many characters is more likely prose than a cell or a label. */
    private static final int LONG = 30;

    static Typography of(List<Page> pages) {
        Map<Float, Integer> sizes = new HashMap<>();
        Map<Integer, Map<Float, Integer>> distances = new HashMap<>();
        long all = 0;
        long bold = 0;
        long monospaced = 0;
        for (Page page : pages) {
            PrintedLine last = null;
            for (PrintedLine line : page.lines()) {
                int length = line.text().length();
                sizes.merge(
                        rounded(line.size()), length < LONG || line.monospaced() ? length : 10 * length, Integer::sum);
                all += length;
                bold += line.bold() ? length : 0;
                monospaced += line.monospaced() ? length : 0;
                if (last != null && isOneSentence(last, line)) {
                    distances
                            .computeIfAbsent(Math.round(line.size()), size -> new HashMap<>())
                            .merge(rounded(line.baseline() - last.baseline()), 1, Integer::sum);
                }
                last = line;
            }
        }
        Map<Integer, Float> leadings = new HashMap<>();
        distances.forEach((size, counts) -> leadings.put(size, commonest(counts)));
        return new Typography(commonest(sizes), bold > 0.8 * all, monospaced > 0.9 * all, leadings);
    }

    /** The distance from one baseline to the next, within a paragraph of this size. */
    float leading(float size) {
        return leadings.getOrDefault(Math.round(size), USUAL_LEADING * size);
    }

    /** In a typescript, a fixed pitch is no sign of code. */
    boolean isCode(PrintedLine line) {
        return line.monospaced() && !monospaced;
    }

    boolean isSmall(PrintedLine line) {
        return line.size() < 0.95f * size;
    }

    private static boolean isOneSentence(PrintedLine line, PrintedLine next) {
        float distance = (next.baseline() - line.baseline()) / line.size();
        return distance > 0.8f
                && distance < 3
                && line.text().length() >= LONG
                && line.hasSize(next.size())
                && line.sharesColumnWith(next)
                && !line.endsSentence()
                && next.startsInLowerCase();
    }

    private static float rounded(float points) {
        return Math.round(points * 4) / 4f;
    }

    private static float commonest(Map<Float, Integer> counts) {
        return counts.entrySet().stream()
                .max(Map.Entry.<Float, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0f);
    }
}
