/**
 * Converts the constituency trees and tags of CoNLL-2012 to Universal Dependencies, so that later stages need only one
 * kind of syntax. Start at {@link org.arpent.constituency.Dependencies}. {@link org.arpent.constituency.TreeHeads}
 * finds a mention's head in a dependency tree.
 */
@NullMarked
package org.arpent.constituency;

import org.jspecify.annotations.NullMarked;
