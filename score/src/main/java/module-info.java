/** Coreference metrics and their audit. */
@SuppressWarnings("module") // Core is compiled later.
module org.arpent.score {
    requires static org.jspecify;

    exports org.arpent.audit;
    exports org.arpent.metric;
    exports org.arpent.partition;
    exports org.arpent.assignment to
            org.arpent.core;

    uses org.arpent.metric.Metric;
}
