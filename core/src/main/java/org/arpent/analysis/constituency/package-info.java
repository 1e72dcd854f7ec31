/**
 * Converts the constituency trees and tags of CoNLL-2012 to Universal Dependencies, so that later stages need only one
 * kind of syntax. Start at {@link org.arpent.analysis.constituency.Dependencies}. {@link org.arpent.analysis.constituency.TreeHeads}
 * finds a mention's head in a dependency tree.
 */
@NullMarked
package org.arpent.analysis.constituency;

import org.jspecify.annotations.NullMarked;
