package org.arpent;

import org.arpent.document.KnownEntity;

/** A row of a collection's table, from an {@link EntityCollector}. An immutable value. */
public final class CollectedEntity extends Value<CollectedEntity.Values> {
    record Values(KnownEntity entity, int documents, long mentions) {}

    CollectedEntity(Values values) {
        super(values);
    }

    /** {@return its key, name, aliases, type and gender, as {@link Resolver#withEntities} takes them} */
    public KnownEntity entity() {
        return values.entity();
    }

    /** {@return how many of the documents name it} */
    public int documents() {
        return values.documents();
    }

    /** {@return how often they mention it, by pronouns and descriptions too} */
    public long mentions() {
        return values.mentions();
    }
}
