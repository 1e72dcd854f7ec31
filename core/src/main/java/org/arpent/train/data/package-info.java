/**
 * What every learner reads: the corpus, the options, and candidate mentions beside their gold entities. Start at
 * {@link org.arpent.train.data.TrainingData}.
 */
@NullMarked
package org.arpent.train.data;

import org.jspecify.annotations.NullMarked;
