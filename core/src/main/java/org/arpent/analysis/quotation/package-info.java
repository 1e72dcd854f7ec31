/**
 * Finds a text's quotations, once, for every later stage. Start at {@link org.arpent.analysis.quotation.Quotations}.
 * {@link org.arpent.analysis.quotation.Voices} then tells the link features in whose turn each word is.
 */
@NullMarked
package org.arpent.analysis.quotation;

import org.jspecify.annotations.NullMarked;
