package org.arpent.format.text;

import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.jspecify.annotations.Nullable;

/** Reads a whole file as one raw text, with every character where it was. */
public final class PlainTextReader implements DocumentReader {
    private final Source source;
    private boolean done;

    public PlainTextReader(Source source) {
        this.source = source;
    }

    @Override
    public @Nullable ParsedDocument next() {
        if (done) {
            return null;
        }
        done = true;
        Document document = Document.of(source.nextId(), source.rest());
        return new ParsedDocument(new Annotated(document, List.of()), source.name, 1, false);
    }
}
