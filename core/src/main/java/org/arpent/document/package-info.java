/**
 * Texts, their words and syntax, and the coreference that corpora mark on them. Start at {@link
 * org.arpent.document.Document}, which is what a resolver reads. {@link org.arpent.document.Annotated} adds the chains
 * of a corpus or of a system's output. Every value here is immutable.
 */
@NullMarked
package org.arpent.document;

import org.jspecify.annotations.NullMarked;
