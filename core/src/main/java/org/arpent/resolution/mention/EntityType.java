package org.arpent.resolution.mention;

import java.util.Locale;

/** GUM's ten types, onto which other schemes' labels and WordNet's supersenses are mapped. */
public enum EntityType {
    UNKNOWN,
    PERSON,
    PLACE,
    ORGANIZATION,
    OBJECT,
    EVENT,
    TIME,
    SUBSTANCE,
    ANIMAL,
    PLANT,
    ABSTRACT;

    /** From a corpus's or a tagger's label. */
    public static EntityType ofLabel(String label) {
        return switch (label.toLowerCase(Locale.ROOT)) {
            case "person", "per", "pers" -> PERSON;
            case "place", "loc", "location", "gpe", "fac" -> PLACE;
            case "organization", "organisation", "org", "norp" -> ORGANIZATION;
            case "object", "product", "veh", "pro" -> OBJECT;
            case "event", "eve" -> EVENT;
            case "time", "date" -> TIME;
            case "substance" -> SUBSTANCE;
            case "animal" -> ANIMAL;
            case "plant" -> PLANT;
            case "abstract", "work_of_art", "law", "language", "money", "percent", "quantity" -> ABSTRACT;
            default -> UNKNOWN;
        };
    }

    /** From the number of one of WordNet's lexicographer files. */
    public static EntityType ofSupersense(int file) {
        return switch (file) {
            case 18 -> PERSON;
            case 15, 17 -> PLACE;
            case 14 -> ORGANIZATION;
            case 6, 8 -> OBJECT;
            case 4, 11, 22 -> EVENT;
            case 28 -> TIME;
            case 13, 27 -> SUBSTANCE;
            case 5 -> ANIMAL;
            case 20 -> PLANT;
            case -1, 3 -> UNKNOWN;
            default -> ABSTRACT;
        };
    }

    /** The name in lower case; empty when unknown. */
    public String label() {
        return this == UNKNOWN ? "" : name().toLowerCase(Locale.ROOT);
    }
}
