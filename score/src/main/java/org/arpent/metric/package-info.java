/**
 * The coreference metrics, computed as exact counts that add up over documents. Start at {@link
 * org.arpent.metric.Metrics} for the built-in ones, or implement {@link org.arpent.metric.Metric} to add your own.
 */
@NullMarked
package org.arpent.metric;

import org.jspecify.annotations.NullMarked;
