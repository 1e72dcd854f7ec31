package org.arpent;

import java.util.List;

/**
 * Why a mention was linked to its antecedent. The wording is meant for people, and may change. An immutable value.
 *
 * <pre>{@code
 * Entity lea = resolver.withReasons(true).resolve("Lea waved. She left.").entities().get(0);
 * lea.mentions().get(1).reasons().features().forEach(System.out::println);
 * }</pre>
 */
public final class Reasons extends Value<Reasons.Values> {
    static final Reasons NONE = new Reasons(List.of(), List.of());

    /**
     * One piece of evidence about a link.
     *
     * @param name what the model observed
     * @param weight what it adds to the link's score; a negative weight speaks against the link
     */
    public record Feature(String name, double weight) {}

    record Values(List<String> path, List<Feature> features) {}

    Reasons(List<String> path, List<Feature> features) {
        super(new Values(List.copyOf(path), List.copyOf(features)));
    }

    /** {@return the branches that the link took in the model's hierarchy, such as {@code right-type = pronoun}} */
    public List<String> path() {
        return values.path();
    }

    /** {@return the features that weighed most, for or against the link, the strongest first} */
    public List<Feature> features() {
        return values.features();
    }
}
