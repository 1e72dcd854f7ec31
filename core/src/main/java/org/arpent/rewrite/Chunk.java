package org.arpent.rewrite;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.arpent.Entity;

/**
 * A piece of a document, with the context that lets it be found alone. Index its {@link #text}, and quote its {@link
 * #original}. Offsets count UTF-16 units of the document. Immutable.
 */
public final class Chunk {
    /** Where a piece stands in its document. */
    record Place(int start, String original, String title, List<String> headings, OptionalInt page) {}

    private final Place place;
    private final String context;
    private final String body;
    private final List<Edit> edits;
    private final List<Entity> entities;
    private final Map<Integer, Double> confidences;

    /** @param confidences by the id of each of the entities */
    Chunk(
            Place place,
            String context,
            String body,
            List<Edit> edits,
            List<Entity> entities,
            Map<Integer, Double> confidences) {
        this.place = place;
        this.context = context;
        this.body = body;
        this.edits = List.copyOf(edits);
        this.entities = List.copyOf(entities);
        this.confidences = Map.copyOf(confidences);
    }

    /** {@return the offset in the document's text where it begins} */
    public int start() {
        return place.start();
    }

    /** {@return the offset just after its end} */
    public int end() {
        return place.start() + place.original().length();
    }

    /** {@return its context, a blank line and its body; or the body alone if there is no context} */
    public String text() {
        return context.isEmpty() ? body : context + "\n\n" + body;
    }

    /**
     * {@return the lines that place it: the title and headings, the names of what it probably refers to, and who is
     * speaking} It is empty if there is nothing to add.
     */
    public String context() {
        return context;
    }

    /** {@return its prose, with any edits and without tags, styles or timings} Markdown stays Markdown. */
    public String body() {
        return body;
    }

    /** {@return the document's text from {@link #start} to {@link #end}} */
    public String original() {
        return place.original();
    }

    /** {@return the document's title, or the empty string} */
    public String title() {
        return place.title();
    }

    /** {@return the headings under which it stands, from the highest down, less one that repeats the title} */
    public List<String> headings() {
        return place.headings();
    }

    /** {@return the page on which it begins, counted from 1; empty unless the document has pages, as a PDF does} */
    public OptionalInt page() {
        return place.page();
    }

    /** {@return its edits in text order, with offsets into the whole document} There are none unless they were asked for. */
    public List<Edit> edits() {
        return edits;
    }

    /** {@return the entities that it probably refers to and that have a proper name, an earlier description or an edit, in the order of their ids} */
    public List<Entity> entities() {
        return entities;
    }

    /**
     * Tells how likely it is that this piece refers to an entity.
     *
     * @param entity one of the document's entities
     * @return a probability; 0 for one that is not among its {@link #entities}
     */
    public double confidence(Entity entity) {
        return confidences.getOrDefault(entity.id(), 0.0);
    }
}
