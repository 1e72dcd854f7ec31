/** Trains the ranker. Start at {@link org.arpent.train.ranker.RankerTraining}; the loss is in {@code DocumentReading}. */
@NullMarked
package org.arpent.train.ranker;

import org.jspecify.annotations.NullMarked;
