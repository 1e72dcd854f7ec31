/**
 * Trees of linear classifiers, in which indicators route each example to a node (Lassalle and Denis 2013). Nothing here
 * knows what an example is. Start at {@link org.arpent.hierarchy.Hierarchy}; {@link
 * org.arpent.hierarchy.HierarchyTrainer} learns one, and {@link org.arpent.hierarchy.Cuts} prunes it.
 */
@NullMarked
package org.arpent.hierarchy;

import org.jspecify.annotations.NullMarked;
