/** Cuts raw text into paragraphs, tokens, sentences and words. Start at {@link org.arpent.syntax.segment.Segmenter}. */
@NullMarked
package org.arpent.syntax.segment;

import org.jspecify.annotations.NullMarked;
