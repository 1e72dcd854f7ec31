/**
 * Trees of linear classifiers, in which indicators route each example to a node (Lassalle and Denis 2013). Nothing here
 * knows what an example is. Start at {@link org.arpent.pairwise.hierarchy.Hierarchy}; {@link
 * org.arpent.pairwise.hierarchy.HierarchyTrainer} learns one, and {@link org.arpent.pairwise.hierarchy.Cuts} prunes it.
 */
@NullMarked
package org.arpent.pairwise.hierarchy;

import org.jspecify.annotations.NullMarked;
