package org.arpent;

import java.util.List;

/** One thing that a text speaks of. An immutable value. */
public final class Entity {
    private record Values(int id, String name, String type, List<Mention> mentions) {}

    private final Values values;

    Entity(int id, String name, String type, List<Mention> mentions) {
        values = new Values(id, name, type, List.copyOf(mentions));
    }

    /** Counts from 1, in the order of first mentions. */
    public int id() {
        return values.id();
    }

    /** Its most telling mention: a name if it has one, else a noun phrase, else a pronoun. */
    public String name() {
        return values.name();
    }

    /** Such as {@code person} or {@code place}; the empty string when the model knows no types. */
    public String type() {
        return values.type();
    }

    /** In text order. */
    public List<Mention> mentions() {
        return values.mentions();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Entity that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString().replaceFirst("Values", "Entity");
    }
}
