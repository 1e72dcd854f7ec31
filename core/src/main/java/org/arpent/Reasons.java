package org.arpent;

import java.util.List;

/**
 * Why a mention was linked to its antecedent.
 *
 * @param path the link's way down the model's hierarchy, each step like {@code right-type = pronoun}
 * @param features those that weighed most, for or against, the strongest first
 */
public record Reasons(List<String> path, List<Feature> features) {
    public static final Reasons NONE = new Reasons(List.of(), List.of());

    public Reasons {
        path = List.copyOf(path);
        features = List.copyOf(features);
    }

    /** A feature in words, and what it adds to the link's score. */
    public record Feature(String name, double weight) {}
}
