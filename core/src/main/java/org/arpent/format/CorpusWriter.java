package org.arpent.format;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.Writer;
import java.util.Optional;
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
 * Writes documents one after another to one file or, for annotation tools, {@link #toFolder to a file each}. It
 * warns once of each kind of annotation that the format cannot hold.
 * It neither flushes nor closes its output, and is not thread-safe.
 *
 * <pre>{@code
 * try (Writer out = Files.newBufferedWriter(Path.of("out.conllu"))) {
 *     new CorpusWriter(Format.CONLLU, out, System.err::println).write(resolver.resolve("Lea waved. She left."));
 * }
 * }</pre>
 */
public final class CorpusWriter {
    /** Where the files of a format go that gives each document its own. */
    @FunctionalInterface
    public interface Folder {
        /**
         * Saves a file in UTF-8.
         *
         * @param name its name, which holds no separator. Only brat's {@code annotation.conf} comes more than once, each time with more entity types
         * @param content all that it holds
         * @throws IOException if it cannot be saved
         */
        void write(String name, String content) throws IOException;
    }

    private final Format format;
    private final Writer out;
    private final LossWarnings losses;
    private final ConlluWriter conllu;
    private final DocumentFiles files;

    /**
     * Prepares to write. Nothing is written yet.
     *
     * @param format the format of the file
     * @param out where to write; it should encode UTF-8, and be buffered. In an annotation tool's format it takes one
     *     document, and of brat only the {@code .ann} file
     * @param warnings receives a sentence for each kind of annotation that is left out
     * @throws IllegalArgumentException if the format is one that is only read, such as Markdown
     */
    public CorpusWriter(Format format, Writer out, Consumer<String> warnings) {
        this(format, out, DocumentFiles.oneDocument(format, out, warnings), warnings);
    }

    private CorpusWriter(Format format, Writer out, Folder folder, Consumer<String> warnings) {
        if (format.isRaw() && format != Format.TEXT) {
            throw new IllegalArgumentException(format + " is read, but not written");
        }
        this.format = format;
        this.out = out;
        this.losses = new LossWarnings(format, warnings);
        this.conllu = new ConlluWriter(out, losses::report, losses::note);
        this.files = new DocumentFiles(format, folder, losses);
    }

    /**
     * Prepares to write a file for each document, named after its id. For brat there are two, and its configuration.
     *
     * <pre>{@code
     * CorpusWriter.toFolder(Format.BRAT, (name, content) -> Files.writeString(folder.resolve(name), content), System.err::println)
     *         .write(resolver.resolve(Document.of("story", "Lea waved. She left.")));
     * }</pre>
     *
     * @param format one that has an {@link Format#extension}
     * @param folder saves each file
     * @param warnings receives a sentence for each kind of annotation that is left out
     * @return a writer that has written nothing yet
     * @throws IllegalArgumentException if the format keeps all documents in one file
     */
    public static CorpusWriter toFolder(Format format, Folder folder, Consumer<String> warnings) {
        if (format.extension().isEmpty()) {
            throw new IllegalArgumentException(format + " is not written as a file for each document");
        }
        return new CorpusWriter(format, Writer.nullWriter(), folder, warnings);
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
        losses.checkSpeakers(resolution.document());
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
        Annotated annotated = keepsSource(source.document()) ? source : withoutMarkup(source);
        Consumer<String> lost = loss -> losses.report(source.document(), loss);
        switch (format) {
            case JSON -> ResultSchema.write(MentionFitting.distinct(annotated, losses), out, lost);
            case CONLLU ->
                conllu.write(MentionFitting.nested(MentionFitting.distinct(annotated, losses), true, losses));
            case CONLL2012 ->
                Conll2012Writer.write(
                        MentionFitting.nested(MentionFitting.flat(annotated, losses), false, losses), out, lost);
            case JSONLINES -> JsonlinesWriter.write(MentionFitting.flat(annotated, losses), resolved, out, lost);
            case BRAT, WEBANNO, SACR -> files.write(annotated);
            default -> out.append(annotated.document().text()).append(DocumentBuilder.PARAGRAPH_BREAK);
        }
    }

    /** Annotators are given a plain text exactly as it is, with any citation marks that the resolver passed over. */
    private boolean keepsSource(Document document) {
        return format == Format.JSON
                || (format.extension().isPresent() && Markup.of(document).equals(Optional.of(Markup.TEXT)));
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
