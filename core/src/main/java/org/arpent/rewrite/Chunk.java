package org.arpent.rewrite;

import java.util.List;
import org.arpent.Entity;

/** A piece of a document, edited so that it makes sense alone. Offsets count UTF-16 units of the document. Immutable. */
public final class Chunk {
    private final int start;
    private final String original;
    private final String text;
    private final List<Edit> edits;
    private final List<Entity> entities;

    Chunk(int start, String original, String text, List<Edit> edits, List<Entity> entities) {
        this.start = start;
        this.original = original;
        this.text = text;
        this.edits = List.copyOf(edits);
        this.entities = List.copyOf(entities);
    }

    /** {@return the offset in the document's text where it begins} */
    public int start() {
        return start;
    }

    /** {@return the offset just after its end} */
    public int end() {
        return start + original.length();
    }

    /** {@return the piece after its edits} */
    public String text() {
        return text;
    }

    /** {@return the document's text from {@link #start} to {@link #end}} */
    public String original() {
        return original;
    }

    /** {@return its edits in text order, with offsets into the whole document} None overlaps another. */
    public List<Edit> edits() {
        return edits;
    }

    /** {@return the entities that it mentions and that have a proper name or an edit here, in the order of their ids} */
    public List<Entity> entities() {
        return entities;
    }
}
