/** Cuts raw text into paragraphs, tokens, sentences and words. Start at {@link org.arpent.analysis.syntax.segment.Segmenter}. */
@NullMarked
package org.arpent.analysis.syntax.segment;

import org.jspecify.annotations.NullMarked;
