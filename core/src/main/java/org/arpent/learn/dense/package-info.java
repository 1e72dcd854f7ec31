/** Layers of a neural network over vectors, and their training. Start at {@link org.arpent.learn.dense.Layer}. */
@NullMarked
package org.arpent.learn.dense;

import org.jspecify.annotations.NullMarked;
