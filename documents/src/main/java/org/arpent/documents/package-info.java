/**
 * The readers of PDF, Word, OpenDocument, EPUB and e-mail. Core finds {@link org.arpent.documents.DocumentExtractor} as
 * a service, so a program calls nothing here: it adds this module, and reads these files with {@code Corpus}.
 */
@NullMarked
package org.arpent.documents;

import org.jspecify.annotations.NullMarked;
