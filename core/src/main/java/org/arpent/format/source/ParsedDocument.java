package org.arpent.format.source;

import org.arpent.document.Annotated;
import org.arpent.document.Document;

/**
 * What a reader gives: a document, the name of its file, and the line on which it begins.
 *
 * @param jsonlines whether it had the layout of the neural systems, since one JSON file may mix the two layouts
 */
public record ParsedDocument(Annotated annotated, String source, int line, boolean jsonlines) {
    public Document document() {
        return annotated.document();
    }
}
