package org.arpent.format;

import org.arpent.document.Annotated;
import org.arpent.document.Document;

/** A document of a corpus, and where it was found. */
public final class Entry {
    private final Annotated annotated;
    private final String source;
    private final int line;
    private final Format format;

    Entry(Annotated annotated, String source, int line, Format format) {
        this.annotated = annotated;
        this.source = source;
        this.line = line;
        this.format = format;
    }

    /** The document with its chains. */
    public Annotated annotated() {
        return annotated;
    }

    /** The document without its chains. */
    public Document document() {
        return annotated.document();
    }

    /** The name of its file, for messages. */
    public String source() {
        return source;
    }

    /** The line on which it begins. */
    public int line() {
        return line;
    }

    /** The format in which it was read. */
    public Format format() {
        return format;
    }
}
