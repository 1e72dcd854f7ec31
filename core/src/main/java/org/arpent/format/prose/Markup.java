package org.arpent.format.prose;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.arpent.document.Document;
import org.jspecify.annotations.Nullable;

/** The ways in which a document's text may be written. A document names its own in the attribute {@link #KEY}. */
public enum Markup {
    /** Plain text, perhaps with citation marks, underscores for italics, and words broken at line ends. */
    TEXT,
    MARKDOWN,
    HTML,
    TRANSCRIPT,
    SRT,
    VTT,
    TEI,
    PLAY;

    /** The name of the attribute, and of the JSON field. */
    public static final String KEY = "markup";

    /** The markup with this {@link #label}. */
    public static Optional<Markup> named(String label) {
        return Arrays.stream(values())
                .filter(markup -> markup.label().equals(label))
                .findFirst();
    }

    /** The markup that a document names. */
    public static Optional<Markup> of(Document document) {
        String label = document.attributes().get(KEY);
        return label == null ? Optional.empty() : named(label);
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether the text itself says who speaks. */
    public boolean isDialogue() {
        return this == TRANSCRIPT || this == PLAY || isSubtitles();
    }

    public boolean isSubtitles() {
        return this == SRT || this == VTT;
    }

    /** A copy of a document that names this markup. */
    public Document mark(Document document) {
        Map<String, String> attributes = new LinkedHashMap<>(document.attributes());
        attributes.put(KEY, label());
        return new Document(
                document.id(), document.text(), document.genre(), document.turns(), document.sentences(), attributes);
    }

    /**
     * Reads a document; null if it is plain text with nothing to pass over. Each reader is a class of its own, so that its
     * library is loaded only when it is needed.
     */
    @Nullable
    MappedText read(Document document) {
        String source = document.text();
        return switch (this) {
            case TEXT -> ExtractedText.hasOutline(document) ? ExtractedText.read(document) : PlainProse.read(document);
            case MARKDOWN -> MarkupLabels.apply(MarkdownProse.read(source));
            case HTML -> MarkupLabels.apply(HtmlElements.read(source));
            case TEI -> TeiElements.read(source);
            case TRANSCRIPT, PLAY -> DialogueProse.read(source, this);
            case SRT, VTT -> SubtitleProse.read(source, this);
        };
    }

    /** How to write words in place of a stretch of the source; nothing if they could change its structure. */
    Optional<String> escape(String words, String source, int start, int end) {
        return switch (this) {
            case TEXT -> Optional.of(words);
            case MARKDOWN -> Escapes.markdown(words, source, start, end);
            case HTML, TEI -> Escapes.html(words, source, start);
            case TRANSCRIPT, PLAY, SRT -> Escapes.dialogue(words, source, end).filter(text -> !text.contains("<"));
            case VTT -> Escapes.dialogue(words, source, end).flatMap(text -> Escapes.html(text, source, start));
        };
    }
}
