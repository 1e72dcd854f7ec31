/**
 * Rewrites a text with names in place of its pronouns, in English and French, and cuts it into pieces that stand
 * alone. Start at {@link org.arpent.rewrite.Rewriter} or {@link org.arpent.rewrite.Chunker}.
 */
@NullMarked
package org.arpent.rewrite;

import org.jspecify.annotations.NullMarked;
