package org.arpent.rewrite;

import java.util.Locale;
import java.util.Optional;

/** The rules of one language for putting a name in place of a pronoun. An instance serves one document. */
interface RewriteRules {
    static RewriteRules of(String language, ParsedWords words) {
        return switch (language.split("[-_]", 2)[0].toLowerCase(Locale.ROOT)) {
            case "en" -> new EnglishRules(words);
            case "fr" -> new FrenchRules(words);
            default ->
                throw new IllegalArgumentException(
                        "only English and French can be rewritten, and the model's language is '" + language + "'");
        };
    }

    /** The language's word lists. They include {@code quantifier}, {@code deictic}, {@code numbered} and {@code of}. */
    ClosedClasses lists();

    /** Makes an indefinite article definite; nothing for any other determiner. */
    Optional<Change> definite(int article);

    /**
     * The change that puts the name, spelt as {@code text}, in place of the pronoun; empty if the pronoun must stay.
     */
    Optional<Change> replace(int pronoun, String text, ReplacementName name);

    /** Whether two values of a feature go together; an unknown one goes with any. */
    static boolean agree(String one, String other) {
        return one.isEmpty() || other.isEmpty() || one.equals(other);
    }
}
