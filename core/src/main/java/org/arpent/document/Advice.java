package org.arpent.document;

import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the user can do about an error or a warning. A message that gives advice ends in it, and speaks of the Java API.
 * A program with settings of its own can put their names in its place. Later releases may add constants.
 *
 * <pre>{@code
 * Advice.reword(failure.getMessage(), advice ->
 *         advice == Advice.RAISE_WORDS ? "raise MAX_WORDS in the settings" : advice.words());
 * }</pre>
 */
public enum Advice {
    /** Allow more characters in a document. */
    RAISE_CHARACTERS("raise it with Limits.withCharacters"),
    /** Allow more words in a document. */
    RAISE_WORDS("raise it with Limits.withWords"),
    /** Allow longer lines. */
    RAISE_LINE("raise it with Limits.withLine"),
    /** Allow more mentions inside one another. */
    RAISE_NESTING("raise it with Limits.withNesting"),
    /** Allow a compressed file to grow more. */
    RAISE_EXPANSION("raise it with Limits.withExpansion"),
    /** Say which format the input has. */
    NAME_FORMAT("Corpus.withFormat names its format"),
    /** Install the readers of PDF, Word, OpenDocument, EPUB and e-mail. */
    INSTALL_DOCUMENTS("add org.arpent:arpent-documents to the class path"),
    /** Read a file as plain text, whatever it seems to be. */
    READ_AS_TEXT("use Corpus.withFormat(Format.TEXT)"),
    /** Score a response even though its words are not those of the key. */
    IGNORE_WORDS("use AnswerKey.withWordCheck(false)"),
    /** Make a model file by training. */
    TRAIN_MODEL("a Trainer makes one"),
    /** Make more model files by training. */
    TRAIN_OTHERS("a Trainer makes others"),
    /** Train a model for the language whose code is {@code %s}. */
    TRAIN_LANGUAGE("train a model for '%s' with a Trainer"),
    /** Use the bundled model whose name is {@code %s}. */
    USE_MODEL("use the bundled model '%s'"),
    /** Say which character encoding the input has. */
    NAME_ENCODING("name its encoding with Corpus.withEncoding"),
    /** Say which column of a table, or which field of a JSON object, holds the text. */
    NAME_TEXT_FIELD("name the one that holds the text with Corpus.withTextField"),
    /** Say whether the end of a mention in another tool's JSON is part of it. */
    NAME_ENDS("say which they are with Corpus.withInclusiveEnds"),
    /** Have the model predict the tags and trees, in place of the input's. */
    PREDICT_SYNTAX("have them predicted with Document.withoutSyntax"),
    /** Say which relations of an annotation tool's file are coreference. */
    NAME_RELATIONS("if some are, name all that are with Corpus.withRelations"),
    /** Write a file for each document. */
    NAME_FOLDER("write them with CorpusWriter.toFolder"),
    /** Install the accurate models, and the native libraries that run an encoder. */
    INSTALL_ENCODER("put arpent-encoder.jar beside arpent.jar, or add org.arpent:arpent-encoder to the class path");

    private final String words;

    Advice(String words) {
        this.words = words;
    }

    /** {@return the words that end a message, where {@code %s} stands for a name} */
    public String words() {
        return words;
    }

    /**
     * Replaces the advice at the end of a message.
     *
     * @param message an exception's message, or a warning
     * @param wording the new words for each advice, where {@code %s} stands for the same name as in {@link #words}
     * @return the message in the new words, or as it was if it gives no advice
     */
    public static String reword(String message, Function<Advice, String> wording) {
        for (Advice advice : values()) {
            String pattern = Pattern.quote(advice.words).replace("%s", "\\E([\\w-]+)\\Q") + "\\z";
            Matcher found = Pattern.compile(pattern).matcher(message);
            if (found.find()) {
                return message.substring(0, found.start())
                        + wording.apply(advice).replace("%s", found.group(found.groupCount()));
            }
        }
        return message;
    }
}
