package org.arpent.langchain4j;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.DocumentSplitter;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.segment.TextSegment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.format.Format;
import org.arpent.format.ResultSchema;
import org.arpent.rewrite.Chunk;
import org.arpent.rewrite.Chunker;

/**
 * Resolves a whole document, and cuts it into segments that begin with the names of what they refer to. Immutable, and safe
 * to share between threads.
 *
 * <pre>{@code
 * EmbeddingStoreIngestor.builder()
 *         .documentSplitter(CoreferenceSplitter.of(Resolver.automatic(), Chunker.DEFAULT.withSize(500)))
 *         .embeddingModel(model)
 *         .embeddingStore(store)
 *         .build()
 *         .ingest(documents);
 * }</pre>
 *
 * <p>A segment's metadata is its document's, with the keys that are named here. It also has {@code index}, its number
 * from 0 as a string, as LangChain4j's own splitters give it, unless the document has that key itself.
 */
public final class CoreferenceSplitter implements DocumentSplitter {
    /** The key of the integer offset where a segment begins, in code points of the document's text. */
    public static final String START = "arpent_start";

    /** The key of the integer offset just after its end. */
    public static final String END = "arpent_end";

    /** The key of the document's text from the segment's start to its end, which is what to quote. */
    public static final String ORIGINAL = "arpent_original";

    /** The key of the {@link Chunk#context context} with which its text begins. */
    public static final String CONTEXT = "arpent_context";

    /** The key of the {@link Chunk#headings headings} under which it stands, as a JSON array. */
    public static final String HEADINGS = "arpent_headings";

    /**
     * The key of its {@link Chunk#entities entities}, each with an {@code id}, a {@code name}, a {@code type}, a {@code
     * confidence} and, if it is a known entity, a {@code key}. Metadata cannot hold a list, so they are a string of JSON.
     */
    public static final String ENTITIES = "arpent_entities";

    /** The key of the document's {@link Resolution#warnings warnings}, as a JSON array. It is absent if there are none. */
    public static final String WARNINGS = "arpent_warnings";

    private static final String INDEX = "index";
    private static final String TITLE = "title";

    private final Resolver resolver;
    private final Chunker chunker;
    private final Format format;

    private CoreferenceSplitter(Resolver resolver, Chunker chunker, Format format) {
        this.resolver = Objects.requireNonNull(resolver, "resolver");
        this.chunker = Objects.requireNonNull(chunker, "chunker");
        this.format = format;
    }

    /**
     * Makes a splitter of plain text.
     *
     * @param resolver finds the entities, as {@link Resolver#automatic} does
     * @param chunker sets the size of the segments and of their contexts, as {@link Chunker#DEFAULT} does
     * @return the splitter
     */
    public static CoreferenceSplitter of(Resolver resolver, Chunker chunker) {
        return new CoreferenceSplitter(resolver, chunker, Format.TEXT);
    }

    /**
     * Says how the documents' text is written. A file's name cannot tell, since a parser may have removed its markup.
     *
     * @param format {@code TEXT}, {@code MARKDOWN}, {@code HTML}, {@code TRANSCRIPT}, {@code SRT} or {@code VTT}
     * @return a splitter with this setting
     * @throws IllegalArgumentException if the format is one of corpora, such as JSON
     */
    public CoreferenceSplitter withFormat(Format format) {
        // Refuses a wrong format here, and not at the first document.
        format.document("", "");
        return new CoreferenceSplitter(resolver, chunker, format);
    }

    /**
     * Cuts a document.
     *
     * @param document a whole document, which is not changed. Any {@code title} in its metadata opens each context
     * @return its segments in order
     * @throws org.arpent.ModelUnavailableException if the model needs an encoder that cannot be had
     */
    @Override
    public List<TextSegment> split(Document document) {
        Resolution resolution = resolver.resolve(format.document("", document.text()));
        List<TextSegment> segments = new ArrayList<>();
        Chunker titled = document.metadata().toMap().get(TITLE) instanceof String title && !title.isBlank()
                ? chunker.withTitle(title)
                : chunker;
        for (Chunk chunk : titled.chunk(resolution)) {
            // LangChain4j refuses a segment of nothing but control codes, such as a PDF's text may have.
            if (!chunk.body().trim().isBlank()) {
                Metadata metadata = document.metadata().copy();
                if (!metadata.containsKey(INDEX)) {
                    metadata.put(INDEX, Integer.toString(segments.size()));
                }
                describe(resolution, chunk, metadata);
                segments.add(TextSegment.from(chunk.text(), metadata));
            }
        }
        return segments;
    }

    private static void describe(Resolution resolution, Chunk chunk, Metadata metadata) {
        metadata.put(START, resolution.codePointOffset(chunk.start()))
                .put(END, resolution.codePointOffset(chunk.end()))
                .put(ORIGINAL, chunk.original())
                .put(CONTEXT, chunk.context())
                .put(HEADINGS, json(chunk.headings()))
                .put(ENTITIES, json(ResultSchema.values(resolution, chunk).getOrDefault("entities", List.of())))
                .remove(WARNINGS);
        if (!resolution.warnings().isEmpty()) {
            metadata.put(WARNINGS, json(resolution.warnings()));
        }
    }

    private static String json(Object value) {
        try {
            return JSON.std.asString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
