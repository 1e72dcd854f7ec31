/**
 * Turns mentions that are given as character offsets into spans of words. Start at {@link
 * org.arpent.format.align.OffsetTokeniser}, which makes words for them; {@link org.arpent.format.align.OffsetAligner}
 * moves them onto the words of a gold document.
 */
@NullMarked
package org.arpent.format.align;

import org.jspecify.annotations.NullMarked;
