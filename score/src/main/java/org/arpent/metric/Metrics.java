package org.arpent.metric;

import java.util.List;
import java.util.ServiceLoader;
import org.arpent.partition.Convention;

/** The built-in metrics, and those that users bring. */
public final class Metrics {
    /** Mention detection, whatever the entities. */
    public static final Metric MENTIONS =
            new Standard("mentions", "Mentions", overlap -> Counts.of(overlap.mentions()));

    /** The fewest links that join each entity (Vilain et al., 1995). It does not see singletons. */
    public static final Metric MUC = new Standard("muc", "MUC", Formulas::muc);

    /** For each mention, the share of its entity that stays with it (Bagga and Baldwin, 1998). */
    public static final Metric B_CUBED = new Standard("bcub", "B-cubed", Formulas::bCubed);

    /** The mentions in place under the best pairing of entities (Luo, 2005). */
    public static final Metric CEAF_M = new Standard("ceafm", "CEAF-m", Formulas::ceafM);

    /** The likeness of entities under their best pairing, each entity weighing the same (Luo, 2005). */
    public static final Metric CEAF_E = new Standard("ceafe", "CEAF-e", Formulas::ceafE);

    /** The share of each entity's links that is found, weighted by its size (Moosavi and Strube, 2016). */
    public static final Metric LEA = new Standard("lea", "LEA", Formulas::lea);

    /** The mean of MUC, B³ and CEAF-e (Pradhan et al., 2012). */
    public static final Metric CONLL =
            new Standard("conll", "CoNLL", List.of(Formulas::muc, Formulas::bCubed, Formulas::ceafE));

    /** CEAF-m's alignment over the union of the two sets of mentions. Recall, precision and F1 are the same number. */
    public static final Metric CEAF_UNION = new Standard("ceafu", "CEAF-u", Formulas::ceafUnion);

    private Metrics() {}

    /** The mean over coreference and non-coreference links (Recasens and Hovy, 2011). */
    public static Metric blanc(Convention convention) {
        return new Blanc(convention);
    }

    /** What the official scorers print: mention detection, MUC, B³, CEAF-m, CEAF-e, BLANC and LEA. */
    public static List<Metric> official(Convention convention) {
        return List.of(MENTIONS, MUC, B_CUBED, CEAF_M, CEAF_E, blanc(convention), LEA);
    }

    /** The metrics that a class loader's jars or modules provide as services. */
    public static List<Metric> load(ClassLoader loader) {
        return ServiceLoader.load(Metric.class, loader).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }
}
