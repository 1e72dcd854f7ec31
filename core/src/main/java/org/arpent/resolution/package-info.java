/**
 * From analysed text to entities. A document passes through the subpackages in this order: {@code mention}, {@code
 * name}, {@code candidate}, {@code feature}, {@code link}, {@code decode}, {@code entity}, {@code speaker} and {@code
 * plural}.
 */
package org.arpent.resolution;
