/**
 * Machine learning that knows no linguistics: hashed features, linear models and a small network. Start at {@link
 * org.arpent.learn.Features} and {@link org.arpent.learn.Weights}.
 */
@NullMarked
package org.arpent.learn;

import org.jspecify.annotations.NullMarked;
