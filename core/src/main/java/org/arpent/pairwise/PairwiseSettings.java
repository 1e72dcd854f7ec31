package org.arpent.pairwise;

/** How a pairwise model is learned. An immutable value: start from {@link #DEFAULT}. */
public final class PairwiseSettings {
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
        /** Each mention with each of its candidates. */
        ALL,
        /** An anaphor with its nearest antecedent, and with the mentions between (Soon, Ng and Lim 2001). */
        SOON,
        /** The same, but a name or nominal looks past antecedents that are pronouns (Ng and Cardie 2002). */
        NG_CARDIE
    }

    private record Values(
            Shape shape,
            Cut cut,
            Sampling sampling,
            boolean anaphoricityHierarchy,
            int passes,
            double aggressiveness,
            boolean averaged) {}

    private final Values values;

    private PairwiseSettings(
            Shape shape,
            Cut cut,
            Sampling sampling,
            boolean anaphoricityHierarchy,
            int passes,
            double aggressiveness,
            boolean averaged) {
        if (passes < 1 || !(aggressiveness > 0)) {
            throw new IllegalArgumentException("learning needs a pass or more, and an aggressiveness above 0");
        }
        values = new Values(shape, cut, sampling, anaphoricityHierarchy, passes, aggressiveness, averaged);
    }

    /** How pairs are shared out among classifiers. */
    public Shape shape() {
        return values.shape();
    }

    /** Which subtree is kept. */
    public Cut cut() {
        return values.cut();
    }

    /** Which pairs are learned from. */
    public Sampling sampling() {
        return values.sampling();
    }

    /** Whether the anaphoricity detector is a cut hierarchy too, or one classifier. */
    public boolean anaphoricityHierarchy() {
        return values.anaphoricityHierarchy();
    }

    /** How often each classifier reads its pairs: once or more. */
    public int passes() {
        return values.passes();
    }

    /** The C of PA-I, above 0, which caps each step; infinite for plain Passive-Aggressive learning. */
    public double aggressiveness() {
        return values.aggressiveness();
    }

    /** Whether a classifier is the mean of its weights over training, or the last of them. */
    public boolean averaged() {
        return values.averaged();
    }

    /** These settings with another {@link #shape}. */
    public PairwiseSettings with(Shape shape) {
        return new PairwiseSettings(
                shape, cut(), sampling(), anaphoricityHierarchy(), passes(), aggressiveness(), averaged());
    }

    /** These settings with another {@link #cut}. */
    public PairwiseSettings with(Cut cut) {
        return new PairwiseSettings(
                shape(), cut, sampling(), anaphoricityHierarchy(), passes(), aggressiveness(), averaged());
    }

    /** These settings with another {@link #sampling}. */
    public PairwiseSettings with(Sampling sampling) {
        return new PairwiseSettings(
                shape(), cut(), sampling, anaphoricityHierarchy(), passes(), aggressiveness(), averaged());
    }

    /** These settings with another {@link #anaphoricityHierarchy}. */
    public PairwiseSettings withAnaphoricityHierarchy(boolean anaphoricityHierarchy) {
        return new PairwiseSettings(
                shape(), cut(), sampling(), anaphoricityHierarchy, passes(), aggressiveness(), averaged());
    }

    /** These settings with another {@link #passes}. */
    public PairwiseSettings withPasses(int passes) {
        return new PairwiseSettings(
                shape(), cut(), sampling(), anaphoricityHierarchy(), passes, aggressiveness(), averaged());
    }

    /** These settings with another {@link #aggressiveness}. */
    public PairwiseSettings withAggressiveness(double aggressiveness) {
        return new PairwiseSettings(
                shape(), cut(), sampling(), anaphoricityHierarchy(), passes(), aggressiveness, averaged());
    }

    /** These settings with another {@link #averaged}. */
    public PairwiseSettings withAveraged(boolean averaged) {
        return new PairwiseSettings(
                shape(), cut(), sampling(), anaphoricityHierarchy(), passes(), aggressiveness(), averaged);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PairwiseSettings that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString().replaceFirst("Values", "PairwiseSettings");
    }
}
