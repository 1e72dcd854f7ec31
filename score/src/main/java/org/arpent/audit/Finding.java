package org.arpent.audit;

import java.util.Optional;
import org.arpent.metric.Metric;

/**
 * How a score fared against a property at one size. No violation means "not refuted", never "proved".
 *
 * @param n the number of mentions
 * @param tested how many partitions, pairs or triples were tried. They are ordered, and may repeat a partition
 * @param counterexample present when there is a violation
 */
public record Finding(
        Metric metric,
        Property property,
        int n,
        long tested,
        long violations,
        Optional<Counterexample> counterexample) {}
