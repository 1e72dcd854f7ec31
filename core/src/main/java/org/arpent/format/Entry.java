package org.arpent.format;

import org.arpent.document.Annotated;
import org.arpent.document.Document;

/**
 * A document of a corpus, and where it was found.
 *
 * @param source the name of its file, for messages
 * @param line the line on which it begins
 */
public record Entry(Annotated annotated, String source, int line, Format format) {
    public Document document() {
        return annotated.document();
    }
}
