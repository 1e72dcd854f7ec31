/** Quotations, and who says each word to whom. Start at {@link org.arpent.analysis.quotation.Voices}. */
@NullMarked
package org.arpent.analysis.quotation;

import org.jspecify.annotations.NullMarked;
