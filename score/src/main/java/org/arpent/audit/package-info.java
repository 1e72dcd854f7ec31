/**
 * Tests the metrics themselves. Start at {@link org.arpent.audit.Census}, which checks their mathematical properties on
 * all small inputs; {@link org.arpent.audit.Search} does so on large random ones. {@link org.arpent.audit.Bias}
 * measures what moves a score besides errors, and {@link org.arpent.audit.Correlation} how well it follows human
 * ratings.
 */
@NullMarked
package org.arpent.audit;

import org.jspecify.annotations.NullMarked;
