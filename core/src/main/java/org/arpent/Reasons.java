package org.arpent;

import java.util.List;

/** Why a mention was linked to its antecedent, in words that are meant for people. An immutable value. */
public final class Reasons {
    static final Reasons NONE = new Reasons(List.of(), List.of());

    /** A feature in words, and what it adds to the link's score. */
    public record Feature(String name, double weight) {}

    private record Values(List<String> path, List<Feature> features) {}

    private final Values values;

    Reasons(List<String> path, List<Feature> features) {
        values = new Values(List.copyOf(path), List.copyOf(features));
    }

    /** The link's way down the model's hierarchy, each step like {@code right-type = pronoun}. */
    public List<String> path() {
        return values.path();
    }

    /** Those that weighed most, for or against, the strongest first. */
    public List<Feature> features() {
        return values.features();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Reasons that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString().replaceFirst("Values", "Reasons");
    }
}
