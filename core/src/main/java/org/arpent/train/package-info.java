/** From an annotated corpus to a model. Start at {@link org.arpent.train.Training}. */
@NullMarked
package org.arpent.train;

import org.jspecify.annotations.NullMarked;
