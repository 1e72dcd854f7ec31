/** Reads and writes documents: plain text, JSON, CoNLL-U, CoNLL-2012 and jsonlines. */
@NullMarked
package org.arpent.format;

import org.jspecify.annotations.NullMarked;
