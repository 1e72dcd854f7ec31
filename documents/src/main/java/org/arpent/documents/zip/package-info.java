/**
 * The formats that are a zip of XML: Word and OpenDocument, which Tika turns into XHTML, and EPUB, which is XHTML. All
 * three end in {@link org.arpent.documents.zip.Xhtml}, and so in the HTML reader of core.
 */
@NullMarked
package org.arpent.documents.zip;

import org.jspecify.annotations.NullMarked;
