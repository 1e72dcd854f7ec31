/**
 * Reproduces the tables of Lassalle and Denis 2013 on any corpus, with rows for the further work that the paper
 * proposes. Start at {@link org.arpent.pairwise.experiment.Experiment}.
 */
@NullMarked
package org.arpent.pairwise.experiment;

import org.jspecify.annotations.NullMarked;
