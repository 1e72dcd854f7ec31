package org.arpent.document;

import java.util.List;

/**
 * A text and whatever is known of its words and syntax. It never holds coreference: see {@link Annotated}.
 *
 * @param text the text as given or, for a format that has only words, as rebuilt from them
 * @param genre the genre that the input names, or the empty string
 * @param turns who says what in a raw text; once there are sentences, they carry the speakers
 * @param sentences empty until a raw text has been segmented
 */
public record Document(String id, String text, String genre, List<Turn> turns, List<Sentence> sentences) {
    public Document {
        turns = List.copyOf(turns);
        sentences = List.copyOf(sentences);
    }

    /** A raw text. */
    public static Document of(String id, String text) {
        return new Document(id, text, "", List.of(), List.of());
    }

    public Document withSentences(List<Sentence> sentences) {
        return new Document(id, text, genre, turns, sentences);
    }

    /** The words, sentences and speakers alone. */
    public Document withoutSyntax() {
        return withSentences(sentences.stream().map(Sentence::withoutSyntax).toList());
    }

    /** A new list of all the words, in which a {@link Span}'s positions are indices. */
    public List<Word> words() {
        return sentences.stream().flatMap(sentence -> sentence.words().stream()).toList();
    }
}
