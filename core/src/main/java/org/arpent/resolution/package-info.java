/**
 * From analysed text to entities. Start at {@link org.arpent.resolution.EntityFinder}, which calls each stage in turn.
 *
 * <p>A document passes through the subpackages in this order: {@code mention}, {@code name}, {@code candidate}, {@code
 * feature}, {@code link}, {@code decode}, {@code entity}, {@code speaker} and {@code plural}. A result keeps its {@link
 * org.arpent.resolution.Analysis}, from which {@code probability} works out the names that {@code chunk} and {@code
 * rewrite} give.
 */
@NullMarked
package org.arpent.resolution;

import org.jspecify.annotations.NullMarked;
