/**
 * Reads a PDF, which holds placed glyphs and no paragraphs. {@link org.arpent.documents.pdf.PdfReader} shows the steps:
 * glyphs become lines, lines become the blocks of a page, and blocks become passages that may run over pages.
 *
 * <p>Lengths are in points, and {@code y} grows down the page. An em is the font size.
 */
@NullMarked
package org.arpent.documents.pdf;

import org.jspecify.annotations.NullMarked;
