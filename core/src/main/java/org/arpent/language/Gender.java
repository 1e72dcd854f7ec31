package org.arpent.language;

/** Natural or grammatical gender, whichever the language's pronouns follow. */
public enum Gender {
    UNKNOWN,
    MASCULINE,
    FEMININE,
    NEUTER;

    /** From a value of UD's {@code Gender}. */
    public static Gender of(String value) {
        return switch (value) {
            case "Masc" -> MASCULINE;
            case "Fem" -> FEMININE;
            case "Neut" -> NEUTER;
            default -> UNKNOWN;
        };
    }
}
