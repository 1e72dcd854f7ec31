package org.arpent;

import java.util.List;

/**
 * A person or thing that a text speaks of, with all the mentions that refer to it. In "Lea waved. She left.", one
 * entity has the mentions "Lea" and "She". An immutable value.
 */
public final class Entity extends Value<Entity.Values> {
    record Values(
            int id,
            String name,
            String type,
            List<Mention> mentions,
            List<String> aliases,
            String gender,
            List<Integer> members,
            String key) {
        Values {
            mentions = List.copyOf(mentions);
            aliases = List.copyOf(aliases);
            members = List.copyOf(members);
        }
    }

    Entity(Values values) {
        super(values);
    }

    /** {@return its number in the document, counted from 1 in the order of first mentions} */
    public int id() {
        return values.id();
    }

    /**
     * {@return the key of the {@linkplain Resolver#withEntities known entity} that it is, which is the same in every
     * document; or the empty string}
     */
    public String key() {
        return values.key();
    }

    /**
     * {@return what to call it: its usual full name, or else its first noun phrase, or else its first pronoun} The "I"
     * of a speaker whom the input names is called by that name.
     */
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

    /** {@return the proper names that the text gives it besides {@link #name}, the commonest first} */
    public List<String> aliases() {
        return values.aliases();
    }

    /**
     * {@return {@code feminine} or {@code masculine} for a person, as the text's pronouns and titles give it; what you
     * said of a known entity; or else the empty string}
     */
    public String gender() {
        return values.gender();
    }

    /** {@return for a plural, such as "they" after "Alice met Bob", the ids of the entities that it is made of} */
    public List<Integer> members() {
        return values.members();
    }
}
