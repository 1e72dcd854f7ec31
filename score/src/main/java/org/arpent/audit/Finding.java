package org.arpent.audit;

import java.util.Optional;
import org.arpent.metric.Metric;

/**
 * The result of checking one metric against one property. Finding no violation does not prove that the property holds
 * at other sizes.
 *
 * @param metric the metric
 * @param property the property
 * @param n the number of mentions
 * @param tested how many partitions, pairs or triples were checked. They are ordered, and may repeat a partition
 * @param violations how many of those violate the property
 * @param counterexample one of the violations, if there is any
 */
public record Finding(
        Metric metric,
        Property property,
        int n,
        long tested,
        long violations,
        Optional<Counterexample> counterexample) {}
