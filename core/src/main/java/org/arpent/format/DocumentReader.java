package org.arpent.format;

import org.jspecify.annotations.Nullable;

/** Reads the documents of one file in turn. */
interface DocumentReader {
    /** The next document, or null at the end. After an {@code InputException} it goes on with the following one. */
    @Nullable
    Entry next();
}
