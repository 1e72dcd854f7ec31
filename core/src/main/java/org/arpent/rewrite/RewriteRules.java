package org.arpent.rewrite;

import java.util.List;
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

    /** The language's word lists. Those that both languages have are explained in {@code en.txt}. */
    ClosedClasses lists();

    /** The word before the last name of a list. */
    String and();

    /** Makes an indefinite article definite; nothing for any other determiner. */
    Optional<Change> definite(int article);

    /**
     * The change that puts the name, spelt as {@code text}, in place of the pronoun; empty if the pronoun must stay.
     */
    Optional<Change> replace(int pronoun, String text, ReplacementName name);

    /** The same for the words of a description or a short name. */
    Optional<Change> replacePhrase(ReplacementName phrase, String text, ReplacementName name);

    /** The changes that put a speaker's name in place of "I" or "you", and make its verbs agree; none if it must stay. */
    List<Change> replaceParticipant(int pronoun, String speaker);

    /** Whether two values of a feature go together; an unknown one goes with any. */
    static boolean agree(String one, String other) {
        return one.isEmpty() || other.isEmpty() || one.equals(other);
    }
}
