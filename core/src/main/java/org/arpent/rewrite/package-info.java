/**
 * Cuts a resolved text into pieces for a search index, each with its context, or rewrites it with names in place of its
 * pronouns. Start at {@link org.arpent.rewrite.Chunker} or {@link org.arpent.rewrite.Rewriter}. The subpackages are
 * internal.
 */
@NullMarked
package org.arpent.rewrite;

import org.jspecify.annotations.NullMarked;
