package org.arpent.format.source;

import java.util.function.UnaryOperator;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.jspecify.annotations.Nullable;

/**
 * What a reader gives: a document, the name of its file, and the line on which it begins.
 *
 * @param jsonlines whether it had the layout of the neural systems, since one JSON file may mix the two layouts
 * @param frame gives a text with what stood around the document's own in the file, such as the other cells of a row
 * @param unread why the coreference that it seems to hold could not be read, or the empty string
 * @param prediction the document with a system's answers, if it holds those beside the right ones
 */
public record ParsedDocument(
        Annotated annotated,
        String source,
        int line,
        boolean jsonlines,
        UnaryOperator<String> frame,
        String unread,
        @Nullable ParsedDocument prediction) {
    public ParsedDocument(
            Annotated annotated, String source, int line, boolean jsonlines, UnaryOperator<String> frame) {
        this(annotated, source, line, jsonlines, frame, "", null);
    }

    public ParsedDocument(Annotated annotated, String source, int line, boolean jsonlines) {
        this(annotated, source, line, jsonlines, UnaryOperator.identity());
    }

    public ParsedDocument withUnread(String unread) {
        return new ParsedDocument(annotated, source, line, jsonlines, frame, unread, prediction);
    }

    public ParsedDocument withPrediction(ParsedDocument prediction) {
        return new ParsedDocument(annotated, source, line, jsonlines, frame, unread, prediction);
    }

    public Document document() {
        return annotated.document();
    }
}
