package org.arpent.pairwise;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * How a pairwise model is learned.
 *
 * @param anaphoricityHierarchy whether the anaphoricity detector is a cut hierarchy too, or one classifier
 * @param passes how often each classifier reads its pairs
 * @param aggressiveness the C of PA-I, which caps each step; infinite for plain Passive-Aggressive learning
 * @param averaged whether a classifier is the mean of its weights over training, or the last of them
 */
public record PairwiseSettings(
        Shape shape,
        Cut cut,
        Sampling sampling,
        boolean anaphoricityHierarchy,
        int passes,
        double aggressiveness,
        boolean averaged) {
    /** A product hierarchy, learned from all pairs by averaged plain Passive-Aggressive updates and cut by Algorithm 1. */
    public static final PairwiseSettings DEFAULT =
            new PairwiseSettings(Shape.PRODUCT, Cut.GREEDY, Sampling.ALL, false, 3, Double.POSITIVE_INFINITY, true);

    /** How pairs are shared out among classifiers. */
    public enum Shape {
        /** Each level of the tree has the next indicator of a sequence. */
        PRODUCT,
        /** Each node takes the indicator that serves it best, as in a decision tree. */
        GROWN,
        /** One classifier for all pairs. */
        SINGLE,
        /** One classifier, over the products of each two features. */
        POLYNOMIAL
    }

    /** Which subtree is kept, by the counts of a 10-fold cross-validation. */
    public enum Cut {
        /** Algorithm 1: children stay where their pooled F1 is higher than their parent's. */
        GREEDY,
        /** The subtree with the highest F1. */
        EXACT,
        /** The subtree with the highest precision. */
        PRECISION,
        /** The subtree with the highest recall. */
        RECALL,
        /** The whole tree. */
        NONE
    }

    /** Which pairs are learned from. */
    public enum Sampling {
        ALL,
        /** An anaphor with its nearest antecedent, and with the mentions between (Soon, Ng and Lim 2001). */
        SOON,
        /** The same, but a name or nominal looks past antecedents that are pronouns (Ng and Cardie 2002). */
        NG_CARDIE
    }

    public PairwiseSettings {
        if (passes < 1 || !(aggressiveness > 0)) {
            throw new IllegalArgumentException("learning needs a pass or more, and an aggressiveness above 0");
        }
    }

    /** Each setting under the name of its option, as a model's card shows it. */
    public Map<String, String> describe() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("shape", shape.name());
        settings.put("cut", cut.name());
        settings.put("sampling", sampling.name());
        settings.put("anaphoricity", anaphoricityHierarchy ? "hierarchy" : "single");
        settings.replaceAll((name, value) -> value.toLowerCase(Locale.ROOT).replace('_', '-'));
        settings.put("passes", Integer.toString(passes));
        settings.put("aggressiveness", Double.toString(aggressiveness));
        settings.put("averaging", Boolean.toString(averaged));
        return settings;
    }

    public PairwiseSettings with(Shape shape) {
        return new PairwiseSettings(shape, cut, sampling, anaphoricityHierarchy, passes, aggressiveness, averaged);
    }

    public PairwiseSettings with(Cut cut) {
        return new PairwiseSettings(shape, cut, sampling, anaphoricityHierarchy, passes, aggressiveness, averaged);
    }

    public PairwiseSettings with(Sampling sampling) {
        return new PairwiseSettings(shape, cut, sampling, anaphoricityHierarchy, passes, aggressiveness, averaged);
    }

    public PairwiseSettings withAnaphoricityHierarchy(boolean hierarchy) {
        return new PairwiseSettings(shape, cut, sampling, hierarchy, passes, aggressiveness, averaged);
    }

    public PairwiseSettings withLearning(int passes, double aggressiveness, boolean averaged) {
        return new PairwiseSettings(shape, cut, sampling, anaphoricityHierarchy, passes, aggressiveness, averaged);
    }
}
