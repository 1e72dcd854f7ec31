/**
 * The link model of Lassalle and Denis 2013: a hierarchy of classifiers of pairs, helped by a detector of anaphors.
 * Start at {@link org.arpent.pairwise.model.Pairwise}.
 */
@NullMarked
package org.arpent.pairwise.model;

import org.jspecify.annotations.NullMarked;
