package org.arpent.pairwise;

/**
 * The training options of the mention-pair system of Lassalle and Denis 2013. Immutable: start from {@link #DEFAULT}.
 *
 * <pre>{@code
 * PairwiseSettings settings = PairwiseSettings.DEFAULT.with(PairwiseSettings.Cut.EXACT).withPasses(5);
 * Resolver resolver = Trainer.of(corpus).withPairwise(settings).train();
 * }</pre>
 */
public final class PairwiseSettings {
    /**
     * The paper's system: a product hierarchy cut by its Algorithm 1, learned from all pairs in three passes of
     * averaged Passive-Aggressive updates.
     */
    public static final PairwiseSettings DEFAULT = new PairwiseSettings(
            new Values(Shape.PRODUCT, Cut.GREEDY, Sampling.ALL, false, 3, Double.POSITIVE_INFINITY, true));

    /** The shape of the tree that divides the pairs among classifiers. */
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

    /** How the tree is pruned. Subtrees are judged by their counts in a 10-fold cross-validation. */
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

    /** Which pairs of mentions become training examples. */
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

    private PairwiseSettings(Values values) {
        if (values.passes() < 1 || !(values.aggressiveness() > 0)) {
            throw new IllegalArgumentException("learning needs a pass or more, and an aggressiveness above 0");
        }
        this.values = values;
    }

    /** {@return the shape of the tree} */
    public Shape shape() {
        return values.shape();
    }

    /** {@return how the tree is pruned} */
    public Cut cut() {
        return values.cut();
    }

    /** {@return which pairs become training examples} */
    public Sampling sampling() {
        return values.sampling();
    }

    /** {@return whether the anaphoricity detector is also a pruned hierarchy, rather than one classifier} */
    public boolean anaphoricityHierarchy() {
        return values.anaphoricityHierarchy();
    }

    /** {@return the number of passes over the training pairs} */
    public int passes() {
        return values.passes();
    }

    /**
     * {@return the parameter C of PA-I, which caps the size of each update} It is infinite for plain Passive-Aggressive
     * learning.
     */
    public double aggressiveness() {
        return values.aggressiveness();
    }

    /** {@return whether a classifier keeps the mean of its weights over training, rather than the last weights} */
    public boolean averaged() {
        return values.averaged();
    }

    /**
     * Changes the shape of the tree.
     *
     * @param shape the new shape
     * @return a copy with that shape
     */
    public PairwiseSettings with(Shape shape) {
        return new PairwiseSettings(
                new Values(shape, cut(), sampling(), anaphoricityHierarchy(), passes(), aggressiveness(), averaged()));
    }

    /**
     * Changes how the tree is pruned.
     *
     * @param cut the new method
     * @return a copy with that method
     */
    public PairwiseSettings with(Cut cut) {
        return new PairwiseSettings(
                new Values(shape(), cut, sampling(), anaphoricityHierarchy(), passes(), aggressiveness(), averaged()));
    }

    /**
     * Changes which pairs become training examples.
     *
     * @param sampling the new method
     * @return a copy with that method
     */
    public PairwiseSettings with(Sampling sampling) {
        return new PairwiseSettings(
                new Values(shape(), cut(), sampling, anaphoricityHierarchy(), passes(), aggressiveness(), averaged()));
    }

    /**
     * Changes the form of the anaphoricity detector.
     *
     * @param anaphoricityHierarchy true for a pruned hierarchy, false for one classifier
     * @return a copy with that form
     */
    public PairwiseSettings withAnaphoricityHierarchy(boolean anaphoricityHierarchy) {
        return new PairwiseSettings(
                new Values(shape(), cut(), sampling(), anaphoricityHierarchy, passes(), aggressiveness(), averaged()));
    }

    /**
     * Changes the number of passes over the training pairs.
     *
     * @param passes 1 or more
     * @return a copy with that number
     * @throws IllegalArgumentException if {@code passes} is below 1
     */
    public PairwiseSettings withPasses(int passes) {
        return new PairwiseSettings(
                new Values(shape(), cut(), sampling(), anaphoricityHierarchy(), passes, aggressiveness(), averaged()));
    }

    /**
     * Changes the cap on each update.
     *
     * @param aggressiveness the C of PA-I, or infinity for no cap
     * @return a copy with that cap
     * @throws IllegalArgumentException unless {@code aggressiveness} is above 0
     */
    public PairwiseSettings withAggressiveness(double aggressiveness) {
        return new PairwiseSettings(
                new Values(shape(), cut(), sampling(), anaphoricityHierarchy(), passes(), aggressiveness, averaged()));
    }

    /**
     * Changes whether weights are averaged.
     *
     * @param averaged true for the mean over training, false for the last weights
     * @return a copy with that choice
     */
    public PairwiseSettings withAveraged(boolean averaged) {
        return new PairwiseSettings(
                new Values(shape(), cut(), sampling(), anaphoricityHierarchy(), passes(), aggressiveness(), averaged));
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
