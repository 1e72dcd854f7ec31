/**
 * What every reader stands on. Start at {@link org.arpent.format.source.DocumentReader}, which each format
 * implements, and at {@link org.arpent.format.source.Source}, the open file that it reads within its limits.
 */
@NullMarked
package org.arpent.format.source;

import org.jspecify.annotations.NullMarked;
