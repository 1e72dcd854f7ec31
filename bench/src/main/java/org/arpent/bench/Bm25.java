package org.arpent.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A search index with the usual BM25 (Robertson and Zaragoza 2009), in Lucene's form and with its constants. */
final class Bm25 {
    private static final double K1 = 1.2;
    private static final double B = 0.75;

    private record Posting(int text, double weight) {}

    private final Map<String, List<Posting>> postings = new HashMap<>();
    private final int size;

    /** Indexes texts, each given as its words. */
    Bm25(List<List<String>> texts) {
        size = texts.size();
        double mean = texts.stream().mapToInt(List::size).average().orElse(1);
        for (int i = 0; i < size; i++) {
            int text = i;
            double damping = K1 * (1 - B + B * texts.get(text).size() / mean);
            texts.get(text).stream()
                    .collect(Collectors.groupingBy(word -> word, Collectors.counting()))
                    .forEach((word, count) -> postings.computeIfAbsent(word, any -> new ArrayList<>())
                            .add(new Posting(text, count / (count + damping))));
        }
    }

    /** Whether a text scores higher than every other. */
    boolean putsFirst(List<String> query, int wanted) {
        Map<Integer, Double> scores = new HashMap<>();
        for (String word : new HashSet<>(query)) {
            List<Posting> holders = postings.getOrDefault(word, List.of());
            double rarity = Math.log(1 + (size - holders.size() + 0.5) / (holders.size() + 0.5));
            holders.forEach(posting -> scores.merge(posting.text(), rarity * posting.weight(), Double::sum));
        }
        Double own = scores.remove(wanted);
        return own != null && scores.values().stream().allMatch(other -> other < own);
    }
}
