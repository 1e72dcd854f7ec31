package org.arpent.document;

import java.util.List;
import java.util.Set;

/**
 * A person or thing that you know a text to speak of. All its names are one entity, and two known entities are never
 * one. An alias may belong to several, and is then told apart by its context.
 *
 * @param name what results call it
 * @param aliases its other names
 * @param type such as {@code person} or {@code organization}, or the empty string to let the model decide
 * @param gender {@code feminine}, {@code masculine} or {@code neuter}, or the empty string to let the text decide
 * @param key what identifies it across documents, such as the id in your database; a blank one stands for the name
 */
public record KnownEntity(String name, List<String> aliases, String type, String gender, String key) {
    private static final Set<String> GENDERS = Set.of("", "feminine", "masculine", "neuter");

    /**
     * Checks and copies its arguments.
     *
     * @throws IllegalArgumentException if a name is blank, or the gender is none of those above
     */
    public KnownEntity {
        aliases = List.copyOf(aliases);
        key = key.isBlank() ? name : key;
        if (name.isBlank() || aliases.stream().anyMatch(String::isBlank)) {
            throw new IllegalArgumentException("a known entity has a blank name");
        }
        if (!GENDERS.contains(gender)) {
            throw new IllegalArgumentException("a gender is feminine, masculine or neuter, and not " + gender);
        }
    }

    /**
     * Makes one whose key is its name.
     *
     * @param name what results call it
     * @param aliases its other names
     * @param type such as {@code person}, or the empty string
     * @param gender {@code feminine}, {@code masculine}, {@code neuter} or the empty string
     */
    public KnownEntity(String name, List<String> aliases, String type, String gender) {
        this(name, aliases, type, gender, name);
    }

    /**
     * Makes one whose type and gender are left open.
     *
     * @param name what results call it
     * @param aliases its other names
     * @return the known entity
     */
    public static KnownEntity of(String name, String... aliases) {
        return new KnownEntity(name, List.of(aliases), "", "");
    }

    /**
     * Gives it another key.
     *
     * @param key what {@link org.arpent.Entity#key} is to give for it
     * @return a copy with that key
     */
    public KnownEntity withKey(String key) {
        return new KnownEntity(name, aliases, type, gender, key);
    }
}
