/**
 * From an annotated corpus to a model. Start at {@link org.arpent.train.Training} or, for one that starts from another
 * model, at {@link org.arpent.train.Adaptation}.
 */
@NullMarked
package org.arpent.train;

import org.jspecify.annotations.NullMarked;
