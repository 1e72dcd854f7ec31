/**
 * Machine learning that knows no linguistics.
 *
 * <ul>
 *   <li>In use, a model is a table of {@link org.arpent.learn.Weights} over hashed {@link org.arpent.learn.Features}.
 *   <li>To learn a choice among candidates, start at {@link org.arpent.learn.ChoiceLearner}. Every such choice, the
 *       ranker's included, has the loss of {@link org.arpent.learn.Softmax#gradient}.
 *   <li>A layer in training keeps its weights as {@link org.arpent.learn.Parameters}, which only the {@link
 *       org.arpent.learn.Optimiser} moves. A new kind of layer returns a {@link org.arpent.learn.Pass}, and gets a test
 *       with {@code GradientCheck}.
 *   <li>Two learners follow no gradient: the {@link org.arpent.learn.Perceptron} of the tagger and parser, which works in
 *       integers, and the {@link org.arpent.learn.PassiveAggressive} of the 2013 paper.
 * </ul>
 */
@NullMarked
package org.arpent.learn;

import org.jspecify.annotations.NullMarked;
