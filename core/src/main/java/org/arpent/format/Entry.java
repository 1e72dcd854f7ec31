package org.arpent.format;

import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.source.ParsedDocument;

/** A document of a corpus, and where it was found. */
public final class Entry {
    final ParsedDocument parsed;
    private final Format format;

    Entry(ParsedDocument parsed, Format format) {
        this.parsed = parsed;
        this.format = format;
    }

    /** The document with its chains. */
    public Annotated annotated() {
        return parsed.annotated();
    }

    /** The document without its chains. */
    public Document document() {
        return parsed.document();
    }

    /** The name of its file, for messages. */
    public String source() {
        return parsed.source();
    }

    /** The line on which it begins. */
    public int line() {
        return parsed.line();
    }

    /** The format in which it was read. */
    public Format format() {
        return format;
    }
}
