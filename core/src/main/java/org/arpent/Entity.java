package org.arpent;

import java.util.List;

/**
 * A person or thing that a text speaks of, with all the mentions that refer to it. In "Lea waved. She left.", one
 * entity has the mentions "Lea" and "She". An immutable value.
 */
public final class Entity extends Value<Entity.Values> {
    record Values(int id, String name, String type, List<Mention> mentions) {}

    Entity(int id, String name, String type, List<Mention> mentions) {
        super(new Values(id, name, type, List.copyOf(mentions)));
    }

    /** {@return its number in the document, counted from 1 in the order of first mentions} */
    public int id() {
        return values.id();
    }

    /** {@return what to call it: its fullest proper name, or else its first noun phrase, or else its first pronoun} */
    public String name() {
        return values.name();
    }

    /** {@return its type, such as {@code person} or {@code place}, or the empty string if the model gives none} */
    public String type() {
        return values.type();
    }

    /** {@return its mentions, in the order of the text; there is at least one} */
    public List<Mention> mentions() {
        return values.mentions();
    }
}
