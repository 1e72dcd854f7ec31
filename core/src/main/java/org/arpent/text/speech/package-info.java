/** Quotations, and who says each word to whom. Start at {@link org.arpent.text.speech.Voices}. */
@NullMarked
package org.arpent.text.speech;

import org.jspecify.annotations.NullMarked;
