/**
 * From analysed text to entities. A document passes through the subpackages in this order: {@code mention}, {@code
 * name}, {@code candidate}, {@code feature}, {@code link}, {@code decode}, {@code entity}, {@code speaker} and {@code
 * plural}.
 */
@NullMarked
package org.arpent.resolution;

import org.jspecify.annotations.NullMarked;
