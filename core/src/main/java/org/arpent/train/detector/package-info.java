/**
 * Trains the mention detectors, with and without an encoder. Start at {@link org.arpent.train.detector.LinearDetectorTraining}.
 */
@NullMarked
package org.arpent.train.detector;

import org.jspecify.annotations.NullMarked;
