/**
 * The probability that a mention bears a name, which {@code chunk} and {@code rewrite} both rest on. Start at {@link
 * org.arpent.resolution.probability.NameProbabilities}.
 */
@NullMarked
package org.arpent.resolution.probability;

import org.jspecify.annotations.NullMarked;
