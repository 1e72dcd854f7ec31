package org.arpent.format;

import java.io.IOException;
import java.io.Writer;
import java.util.function.Consumer;
import org.arpent.Resolution;
import org.arpent.document.Annotated;

/**
 * Writes documents one after another to one file, and warns once of each kind of thing that the format cannot hold.
 * It neither flushes nor closes its output, and is not thread-safe.
 */
public final class CorpusWriter {
    private final Format format;
    private final Writer out;
    private final Losses losses;
    private final ConlluWriter conllu;

    /** {@code out} should encode UTF-8, and be buffered. */
    public CorpusWriter(Format format, Writer out, Consumer<String> warnings) {
        this.format = format;
        this.out = out;
        this.losses = new Losses(format, warnings);
        this.conllu = new ConlluWriter(out, losses);
    }

    /** Writes a corpus document, which must be one that the format {@link Format#canHold}. */
    public void write(Annotated annotated) throws IOException {
        if (!format.canHold(annotated.document())) {
            throw new IllegalArgumentException(
                    annotated.document().id() + " has no words, which " + losses.target() + " needs");
        }
        losses.checkLayers(annotated);
        print(annotated);
    }

    /** Writes a result. Of the warnings, only those about its mentions are given. */
    public void write(Resolution resolution) throws IOException {
        if (format == Format.JSON) {
            JsonWriter.write(resolution, out);
        } else {
            print(resolution.annotated());
        }
    }

    private void print(Annotated annotated) throws IOException {
        switch (format) {
            case TEXT -> out.append(annotated.document().text()).append(Draft.PARAGRAPH_BREAK);
            case JSON -> JsonWriter.write(Fitting.distinct(annotated, losses), out);
            case CONLLU -> conllu.write(Fitting.nested(Fitting.distinct(annotated, losses), true, losses));
            case CONLL2012 ->
                Conll2012Writer.write(Fitting.nested(Fitting.flat(annotated, losses), false, losses), out);
            case JSONLINES -> JsonlinesWriter.write(Fitting.flat(annotated, losses), out);
        }
    }
}
