package org.arpent.format;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.Writer;
import java.util.function.Consumer;
import org.arpent.Resolution;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.conll2012.Conll2012Writer;
import org.arpent.format.conllu.ConlluWriter;
import org.arpent.format.json.JsonlinesWriter;
import org.arpent.format.prose.Markup;
import org.arpent.format.prose.Prose;
import org.arpent.format.source.DocumentBuilder;

/**
 * Writes documents one after another to one file. It warns once of each kind of annotation that the format cannot hold.
 * It neither flushes nor closes its output, and is not thread-safe.
 *
 * <pre>{@code
 * try (Writer out = Files.newBufferedWriter(Path.of("out.conllu"))) {
 *     new CorpusWriter(Format.CONLLU, out, System.err::println).write(resolver.resolve("Lea waved. She left."));
 * }
 * }</pre>
 */
public final class CorpusWriter {
    private final Format format;
    private final Writer out;
    private final LossWarnings losses;
    private final ConlluWriter conllu;

    /**
     * Prepares to write. Nothing is written yet.
     *
     * @param format the format of the file
     * @param out where to write; it should encode UTF-8, and be buffered
     * @param warnings receives a sentence for each kind of annotation that is left out
     * @throws IllegalArgumentException if the format is one that is only read, such as Markdown
     */
    public CorpusWriter(Format format, Writer out, Consumer<String> warnings) {
        if (format.isRaw() && format != Format.TEXT) {
            throw new IllegalArgumentException(format + " is read, but not written");
        }
        this.format = format;
        this.out = out;
        this.losses = new LossWarnings(format, warnings);
        this.conllu = new ConlluWriter(out, losses::report, losses::note);
    }

    /**
     * Writes a document of a corpus.
     *
     * @param annotated the document with its chains
     * @throws IOException if the output fails
     * @throws IllegalArgumentException if the format needs words and the document is a raw text; see {@link
     *     Format#canHold}
     */
    public void write(Annotated annotated) throws IOException {
        if (!format.canHold(annotated.document())) {
            throw new IllegalArgumentException(
                    annotated.document().id() + " has no words, which " + losses.target() + " needs");
        }
        losses.checkLayers(annotated);
        losses.checkFields(annotated.document());
        print(annotated, false);
    }

    /**
     * Writes a resolver's result. It warns of mentions and fields that the format cannot hold, but not of tags or syntax.
     *
     * @param resolution the result for one document
     * @throws IOException if the output fails
     */
    public void write(Resolution resolution) throws IOException {
        losses.checkFields(resolution.document());
        if (format == Format.JSON) {
            ResultSchema.write(resolution, out, loss -> losses.report(resolution.document(), loss));
        } else {
            print(resolution.annotated(), true);
        }
    }

    /** {@return whether nothing has been left out or replaced so far. A warning need not mean that something was} */
    public boolean isLossless() {
        return losses.isLossless();
    }

    private void print(Annotated source, boolean resolved) throws IOException {
        Annotated annotated = format == Format.JSON ? source : withoutMarkup(source);
        Consumer<String> lost = loss -> losses.report(source.document(), loss);
        switch (format) {
            case JSON -> ResultSchema.write(MentionFitting.distinct(annotated, losses), out, lost);
            case CONLLU ->
                conllu.write(MentionFitting.nested(MentionFitting.distinct(annotated, losses), true, losses));
            case CONLL2012 ->
                Conll2012Writer.write(
                        MentionFitting.nested(MentionFitting.flat(annotated, losses), false, losses), out, lost);
            case JSONLINES -> JsonlinesWriter.write(MentionFitting.flat(annotated, losses), resolved, out, lost);
            default -> out.append(annotated.document().text()).append(DocumentBuilder.PARAGRAPH_BREAK);
        }
    }

    /** Only JSON can say that a text has markup, so the other formats get the prose. */
    private static Annotated withoutMarkup(Annotated annotated) {
        if (Markup.of(annotated.document()).isEmpty()) {
            return annotated;
        }
        Document prose = Prose.of(annotated.document()).asPlainText();
        return new Annotated(prose, annotated.chains());
    }
}
