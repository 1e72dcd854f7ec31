package org.arpent.analysis.quotation;

import java.util.Locale;
import org.arpent.analysis.tree.Parse;
import org.arpent.language.Language;
import org.arpent.language.WordList;

/** How a language sets down speech, as its file {@code speech.txt} says. Any class may be empty. Immutable. */
public final class SpeechWords {
    /** The classes of the file, which names them in lower case with hyphens. */
    public enum Use {
        /** What is left of a word that lost its first letters: the "em" of "'em". */
        CLIPPED,
        /** What a tokeniser cuts off with its apostrophe: the "ll" of "I 'll". */
        CONTRACTION,
        /** Endings that an apostrophe often follows: "boys'", "goin'". */
        BEFORE_APOSTROPHE,
        /** Pronouns that can be the subject of a speech tag: "dit-elle". */
        TAG_SUBJECT,
        /** Objects that stand before their verb: "lui dit-il". */
        CLITIC,
        /** Verbs that are inverted to ask and not to tell who speaks: "faut-il". */
        NO_TAG,
        /** The endings of verbs that are inverted to suppose: "dût-elle". */
        SUPPOSING,
        /** Words by which a tag goes on after a comma: "dit Paul, qui riait". */
        TAG_LINK,
        /** Words that may come before such a link: "dit Paul, ce qui surprit". */
        BEFORE_LINK,
        /** The nouns of "d'un ton sec" and the like. */
        MANNER,
        /** Words of the first or second person that the tagger does not mark as such: "mon", "votre". */
        PERSONAL,
        /** Nouns that stand apart as a vocative does, but call no one: "Thanks, Ann". */
        GREETING,
        /** Verbs that name their object, and not their subject: "call me Ann". */
        CALLING,
        /** Nouns for what bears words that nobody says: "sign", "label". */
        WRITING,
        /** Nouns that may describe anyone who is on the scene: "said the other". */
        VAGUE;

        private final String label = labelOf(this);
    }

    /** What the class {@code custom} may list. */
    enum Custom {
        /** A tag may stand inside quotation marks: « Entre, dit-elle, et ferme la porte. » */
        TAGS_WITHIN_MARKS,
        /** A tag within speech has its verb first. */
        INVERTED_TAGS,
        /** People do not speak in the simple past, so a sentence in that tense is narration. */
        UNSPOKEN_PAST;

        private final String label = labelOf(this);
    }

    private final WordList words;
    private final WordList grammar;

    public SpeechWords(Language language) {
        words = language.words("speech");
        grammar = language.words("grammar");
    }

    private static String labelOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether the class has the word of this {@link Parse#key}. */
    public boolean has(Use use, String key) {
        return words.has(use.label, key);
    }

    /** Whether the word ends in one of the class's endings. */
    boolean hasEnding(Use use, String key) {
        return words.words(use.label).stream().anyMatch(key::endsWith);
    }

    boolean follows(Custom custom) {
        return words.has("custom", custom.label);
    }

    /** Whether the word's lemma is that of a verb such as "say" or "ask". */
    public boolean isSpeechVerb(Parse parse, int word) {
        return grammar.get(WordList.WordClass.SPEECH, parse.lemma(word)).isListed();
    }
}
