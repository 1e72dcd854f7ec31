package org.arpent.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where a model came from and what to expect of it. Nothing here changes its answers.
 *
 * @param settings the options of its training, seed included
 * @param scores figures from 0 to 1, each under a description of how it was measured
 * @param notes its scheme, its weaknesses, or whatever else its maker wants said
 */
public record Card(
        Map<String, String> settings, List<Data> data, Map<String, Double> scores, String licence, List<String> notes) {
    public Card {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        data = List.copyOf(data);
        scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
        notes = List.copyOf(notes);
    }

    /**
     * A set of documents that training read.
     *
     * @param role what for: {@code train}, {@code partial}, {@code treebank} or {@code dev}
     * @param sha256 of their words, syntax and chains, whatever files held them
     */
    public record Data(String role, int documents, long words, String sha256) {}
}
