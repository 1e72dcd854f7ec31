package org.arpent.format.text;

import java.util.List;
import java.util.function.UnaryOperator;
import org.arpent.document.Advice;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.prose.Markup;
import org.arpent.format.prose.SubtitleCue;
import org.arpent.format.source.CharsetDeclaration;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.jspecify.annotations.Nullable;

/** Reads a whole file as one raw text, with every character where it was, and notes its markup. */
public final class WholeFileReader implements DocumentReader {
    private final Source source;
    private final Markup markup;
    private boolean done;

    public WholeFileReader(Source source, Markup markup) {
        this.source = source;
        this.markup = markup;
    }

    @Override
    public @Nullable ParsedDocument next() {
        if (done) {
            return null;
        }
        done = true;
        String text = source.rest();
        if (markup.isSubtitles() && !text.isBlank() && !text.startsWith("WEBVTT") && !SubtitleCue.isIn(text)) {
            throw source.error(
                    1,
                    "these are not subtitles, since no line has a cue's times, such as 00:01,000 --> 00:04,000; "
                            + Advice.NAME_FORMAT.words());
        }
        Document document = Document.of(source.nextId(), text);
        document = markup == Markup.TEXT ? document : markup.mark(document);
        UnaryOperator<String> frame =
                markup == Markup.HTML || markup == Markup.TEI ? CharsetDeclaration::asUtf8 : UnaryOperator.identity();
        return new ParsedDocument(new Annotated(document, List.of()), source.name, 1, false, frame);
    }
}
