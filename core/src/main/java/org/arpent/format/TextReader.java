package org.arpent.format;

import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.jspecify.annotations.Nullable;

/** Reads a whole file as one raw text, with every character where it was. */
final class TextReader implements DocumentReader {
    private final Source source;
    private boolean done;

    TextReader(Source source) {
        this.source = source;
    }

    @Override
    public @Nullable Entry next() {
        if (done) {
            return null;
        }
        done = true;
        Document document = Document.of(source.nextId(), source.rest());
        return new Entry(new Annotated(document, List.of()), source.name, 1, Format.TEXT);
    }
}
