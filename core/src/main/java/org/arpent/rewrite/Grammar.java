package org.arpent.rewrite;

import java.util.Locale;
import java.util.Optional;

/** How one language puts a name where a pronoun was, in one document. */
interface Grammar {
    static Grammar of(String language, Words words) {
        return switch (language.split("[-_]", 2)[0].toLowerCase(Locale.ROOT)) {
            case "en" -> new English(words);
            case "fr" -> new French(words);
            default ->
                throw new IllegalArgumentException(
                        "only English and French can be rewritten, and the model's language is '" + language + "'");
        };
    }

    /** Holds at least {@code quantifier}, {@code deictic}, {@code numbered} and {@code of}. */
    Lists lists();

    /** Makes an indefinite article definite; nothing for any other determiner. */
    Optional<Change> definite(int article);

    /** Nothing if the pronoun must stay. {@code text} is how the name is spelt. */
    Optional<Change> replace(int pronoun, String text, Name name);

    /** Whether two values of a feature go together; an unknown one goes with any. */
    static boolean agree(String one, String other) {
        return one.isEmpty() || other.isEmpty() || one.equals(other);
    }
}
