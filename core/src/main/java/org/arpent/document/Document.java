package org.arpent.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A text and whatever is known of its words and syntax. It never holds coreference: see {@link Annotated}.
 *
 * <pre>{@code
 * Document raw = Document.of("story", "Lea waved. She left.");
 * Document tokenised = Document.ofWords("story", List.of(List.of("Lea", "waved", ".")));
 * }</pre>
 *
 * @param id the document's name
 * @param text the text as given or, for a format that has only words, as rebuilt from them
 * @param genre the genre that the input names, or the empty string
 * @param turns who says what in a raw text; once there are sentences, they carry the speakers
 * @param sentences empty until a raw text has been segmented
 * @param attributes what else its file says of the whole document, to be written back. The resolver reads only
 *     {@code markup}, which says that the text is {@code markdown}, {@code html} or the like. A JSON field {@code url} is under {@code json.url}, with its value as JSON
 */
public record Document(
        String id,
        String text,
        String genre,
        List<Turn> turns,
        List<Sentence> sentences,
        Map<String, String> attributes) {
    /**
     * Copies the lists and the map.
     *
     * @throws IllegalArgumentException if a turn or a word lies outside the text
     */
    public Document {
        turns = List.copyOf(turns);
        sentences = Sentences.of(sentences);
        attributes = Collections.unmodifiableMap(new LinkedHashMap<>(attributes));
        for (Turn turn : turns) {
            requireInside(text, turn.start(), turn.end(), turn);
        }
        for (Word word : Sentences.of(sentences).words()) {
            requireInside(text, word.start(), word.end(), word.form());
        }
    }

    private static void requireInside(String text, int start, int end, Object what) {
        if (start < 0 || end < start || end > text.length()) {
            throw new IllegalArgumentException(
                    what + " lies at [" + start + ", " + end + ") in a text of length " + text.length());
        }
    }

    /**
     * Makes a document without attributes.
     *
     * @param id the document's name
     * @param text its text
     * @param genre its genre, or the empty string
     * @param turns who says what, or none
     * @param sentences its sentences, or none for a raw text
     * @throws IllegalArgumentException if a turn or a word lies outside the text
     */
    public Document(String id, String text, String genre, List<Turn> turns, List<Sentence> sentences) {
        this(id, text, genre, turns, sentences, Map.of());
    }

    /**
     * Makes a document of a raw text.
     *
     * @param id the document's name
     * @param text the text
     * @return a document that has no sentences yet
     */
    public static Document of(String id, String text) {
        return new Document(id, text, "", List.of(), List.of());
    }

    /**
     * Makes a document of a text that is already cut into sentences and words.
     *
     * @param id the document's name
     * @param sentences the words of each sentence; an empty sentence is left out
     * @return a document whose text is the words, joined by spaces
     */
    public static Document ofWords(String id, List<List<String>> sentences) {
        StringBuilder text = new StringBuilder();
        List<Sentence> built = new ArrayList<>();
        for (List<String> forms : sentences) {
            List<Word> words = new ArrayList<>();
            for (String form : forms) {
                int start = text.append(text.isEmpty() ? "" : " ").length();
                words.add(Word.of(form, start, text.append(form).length()));
            }
            if (!words.isEmpty()) {
                built.add(Sentence.of(words, List.of(), "", false));
            }
        }
        return of(id, text.toString()).withSentences(built);
    }

    /**
     * Replaces the sentences.
     *
     * @param sentences the new sentences
     * @return a copy with the same text
     * @throws IllegalArgumentException if a word lies outside the text
     */
    public Document withSentences(List<Sentence> sentences) {
        return new Document(id, text, genre, turns, sentences, attributes);
    }

    /** {@return a copy that keeps the words, sentences and speakers, but no tags, lemmas, names or trees} */
    public Document withoutSyntax() {
        return withSentences(sentences.stream().map(Sentence::withoutSyntax).toList());
    }

    /**
     * Tells who says what.
     *
     * @return the given turns, or else a turn for each run of sentences with one speaker; none if no speaker is named
     */
    public List<Turn> dialogue() {
        if (!turns.isEmpty()
                || sentences.stream().allMatch(sentence -> sentence.speaker().isEmpty())) {
            return turns;
        }
        List<Turn> runs = new ArrayList<>();
        for (Sentence sentence : sentences) {
            List<Word> spoken =
                    sentence.words().stream().filter(word -> !word.empty()).toList();
            if (!spoken.isEmpty()) {
                boolean goesOn =
                        !runs.isEmpty() && runs.get(runs.size() - 1).speaker().equals(sentence.speaker());
                int start = goesOn
                        ? runs.remove(runs.size() - 1).start()
                        : spoken.get(0).start();
                runs.add(new Turn(
                        sentence.speaker(), start, spoken.get(spoken.size() - 1).end()));
            }
        }
        return List.copyOf(runs);
    }

    /** {@return the words of all sentences in one list, into which the positions of a {@link Span} point} */
    public List<Word> words() {
        return Sentences.of(sentences).words();
    }
}
