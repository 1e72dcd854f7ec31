/** Puts a score to the test: whether it is a metric, how it is biased, and how it follows ratings. */
@NullMarked
package org.arpent.audit;

import org.jspecify.annotations.NullMarked;
