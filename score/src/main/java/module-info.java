/** Coreference metrics and their audit. */
module org.arpent.score {
    requires static org.jspecify;

    exports org.arpent.audit;
    exports org.arpent.metric;
    exports org.arpent.partition;

    uses org.arpent.metric.Metric;
}
