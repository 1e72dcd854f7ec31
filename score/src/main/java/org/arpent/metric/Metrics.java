package org.arpent.metric;

import java.util.List;
import java.util.ServiceLoader;
import org.arpent.partition.Convention;

/**
 * The built-in metrics, and a loader for users' own.
 *
 * <pre>{@code
 * Overlap overlap = Overlap.of(List.of(Set.of("Lea", "she", "her")), List.of(Set.of("Lea", "she"), Set.of("her")));
 * double recall = Metrics.MUC.score(overlap).recall();  // 0.5
 * }</pre>
 */
public final class Metrics {
    /** Mention detection: which mentions were found, however they are grouped. */
    public static final Metric MENTIONS =
            new BuiltInMetric("mentions", "Mentions", overlap -> Counts.of(overlap.mentions()));

    /**
     * MUC: the share of the links needed to connect each entity that are found. It ignores singletons (Vilain et al.,
     * 1995).
     */
    public static final Metric MUC = new BuiltInMetric("muc", "MUC", Formulas::muc);

    /** B³: for each mention, the share of its entity that is grouped with it (Bagga and Baldwin, 1998). */
    public static final Metric B_CUBED = new BuiltInMetric("bcub", "B-cubed", Formulas::bCubed);

    /**
     * CEAF-m: the share of mentions in the right entity, under the best one-to-one alignment of entities (Luo, 2005).
     */
    public static final Metric CEAF_M = new BuiltInMetric("ceafm", "CEAF-m", Formulas::ceafM);

    /** CEAF-e: the mean similarity of entities under their best one-to-one alignment (Luo, 2005). */
    public static final Metric CEAF_E = new BuiltInMetric("ceafe", "CEAF-e", Formulas::ceafE);

    /** The share of each entity's links that is found, weighted by its size (Moosavi and Strube, 2016). */
    public static final Metric LEA = new BuiltInMetric("lea", "LEA", Formulas::lea);

    /** The mean of MUC, B³ and CEAF-e (Pradhan et al., 2012). */
    public static final Metric CONLL =
            new BuiltInMetric("conll", "CoNLL", List.of(Formulas::muc, Formulas::bCubed, Formulas::ceafE));

    /** CEAF-m's alignment over the union of the two sets of mentions. Recall, precision and F1 are the same number. */
    public static final Metric CEAF_UNION = new BuiltInMetric("ceafu", "CEAF-u", Formulas::ceafUnion);

    /**
     * The mean {@link Masi} similarity of the mentions that both sides have: the agreement that Krippendorff's alpha
     * observes, before it allows for chance. Recall, precision and F1 are the same number.
     */
    public static final Metric MASI = new BuiltInMetric("masi", "MASI", Masi::count);

    private Metrics() {}

    /**
     * Gives BLANC, the mean of the scores on coreference links and on non-coreference links (Recasens and Hovy, 2011).
     *
     * @param convention the scorer to follow when one of the two kinds of link is absent
     * @return the metric
     */
    public static Metric blanc(Convention convention) {
        return new Blanc("blanc", "BLANC", convention);
    }

    /**
     * Lists the metrics that the official scorers print.
     *
     * @param convention the scorer to follow for BLANC
     * @return mention detection, MUC, B³, CEAF-m, CEAF-e, BLANC and LEA
     */
    public static List<Metric> official(Convention convention) {
        return List.of(MENTIONS, MUC, B_CUBED, CEAF_M, CEAF_E, blanc(convention), LEA);
    }

    /**
     * Finds the metrics that jars or modules provide as services.
     *
     * @param loader the class loader to search
     * @return an instance of each
     * @throws java.util.ServiceConfigurationError if a listed class cannot be loaded or instantiated
     */
    public static List<Metric> load(ClassLoader loader) {
        return ServiceLoader.load(Metric.class, loader).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
