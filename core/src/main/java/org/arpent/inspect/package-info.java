/**
 * The hierarchy of a model: the tree that sends each pair of mentions to a classifier, by questions such as "is the
 * second mention a pronoun?". Start at {@link org.arpent.inspect.Node}, which {@link org.arpent.ModelCard#hierarchy}
 * gives.
 */
@NullMarked
package org.arpent.inspect;

import org.jspecify.annotations.NullMarked;
