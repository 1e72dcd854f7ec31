package org.arpent.rewrite.grammar;

import java.util.List;
import java.util.Optional;
import org.arpent.language.Language;

/**
 * What must be code in one language's way of putting a name in place of a pronoun. Its words are in the language's {@code
 * rewriting.txt}. An instance serves one document.
 */
public interface Grammar {
    /** Throws {@link IllegalArgumentException} for a language that has none. */
    static Grammar of(Language language, Words words) {
        return switch (language.code()) {
            case "en" -> new EnglishGrammar(words);
            case "fr" -> new FrenchGrammar(words, new FrenchElision(words));
            default ->
                throw new IllegalArgumentException(
                        "only English and French can be rewritten, and the model's language is '" + language + "'");
        };
    }

    /** Makes an indefinite article definite; nothing for any other determiner. */
    Optional<Change> definite(int article);

    /**
     * The change that puts the name, spelt as {@code text}, in place of the pronoun; empty if the pronoun must stay.
     */
    Optional<Change> replace(int pronoun, String text, Phrase name);

    /** The same for the words of a description or a short name. */
    Optional<Change> replacePhrase(Phrase phrase, String text, Phrase name);

    /** The changes that put a speaker's name in place of "I" or "you", and make its verbs agree; none if it must stay. */
    List<Change> replaceParticipant(int pronoun, String speaker);

    /** Whether two values of a feature go together; an unknown one goes with any. */
    static boolean agree(String one, String other) {
        return one.isEmpty() || other.isEmpty() || one.equals(other);
    }
}
