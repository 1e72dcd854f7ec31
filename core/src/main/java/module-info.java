/** Coreference resolution, training, corpus formats, evaluation and rewriting. Start at {@link org.arpent.Resolver}. */
module org.arpent.core {
    requires transitive org.arpent.score;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.jr.ob;
    requires ojalgo;
    requires static org.jspecify;

    exports org.arpent;
    exports org.arpent.document;
    exports org.arpent.evaluate;
    exports org.arpent.format;
    exports org.arpent.pairwise;
    exports org.arpent.rewrite;

    uses org.arpent.pairwise.PairIndicator;
}
