package org.arpent.format;

import java.util.List;
import java.util.stream.IntStream;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Word;
import org.arpent.format.source.ParsedDocument;

/** A document that a {@link Corpus} has read, with the place where it was found. */
public final class Entry {
    final ParsedDocument parsed;
    private final Format format;

    Entry(ParsedDocument parsed, Format format) {
        this.parsed = parsed;
        this.format = format;
    }

    /** This document as it is scored: with a system's answers, if it holds those beside the right ones. */
    Entry asResponse() {
        ParsedDocument prediction = parsed.prediction();
        return prediction == null ? this : new Entry(prediction, format);
    }

    /** {@return the document with its chains} */
    public Annotated annotated() {
        return parsed.annotated();
    }

    /** {@return the document without its chains} */
    public Document document() {
        return parsed.document();
    }

    /** {@return the name of its file or stream, for messages} */
    public String source() {
        return parsed.source();
    }

    /** {@return the line on which it begins, counted from 1} */
    public int line() {
        return parsed.line();
    }

    /**
     * {@return whether its words were only cut to hold its mentions, or by an annotation tool, so that a model should cut
     * the text anew} A WebAnno file whose text has a space after every token was tokenised beforehand, and keeps its words.
     */
    public boolean hasProvisionalWords() {
        List<Word> words = document().words();
        return format == Format.WEBANNO
                ? IntStream.range(1, words.size())
                        .anyMatch(
                                at -> words.get(at).start() == words.get(at - 1).end())
                : format.hasOffsets();
    }

    /** {@return the format in which it was read} */
    public Format format() {
        return format;
    }

    /**
     * Puts another text, such as a rewritten one, in the place that the document's own had in its file.
     *
     * @param text the new text
     * @return for CSV, the row as it was written but for that cell, after the header if it is the first row; for HTML
     *     and TEI, the text with any declaration of its encoding changed to UTF-8; for the other formats, the text itself
     */
    public String inPlace(String text) {
        return parsed.frame().apply(text);
    }
}
