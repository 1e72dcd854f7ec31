/**
 * Reads and writes brat's standoff format: a text in {@code NAME.txt}, and its annotations in {@code NAME.ann}. Start at
 * {@link org.arpent.format.brat.BratReader} and {@link org.arpent.format.brat.BratWriter}.
 */
@NullMarked
package org.arpent.format.brat;

import org.jspecify.annotations.NullMarked;
