package org.arpent.format.source;

import org.jspecify.annotations.Nullable;

/** Reads the documents of one file in turn. */
public interface DocumentReader {
    /** The next document, or null at the end. After an {@code InputException} it goes on with the following one. */
    @Nullable
    ParsedDocument next();
}
