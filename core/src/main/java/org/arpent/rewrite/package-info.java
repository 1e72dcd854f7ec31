/**
 * Rewrites a text with names in place of its pronouns, in English and French. Start at {@link
 * org.arpent.rewrite.Rewriting}.
 */
@NullMarked
package org.arpent.rewrite;

import org.jspecify.annotations.NullMarked;
