package org.arpent.rewrite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.arpent.Entity;
import org.arpent.Resolution;
import org.arpent.resolution.Analysis;
import org.arpent.rewrite.chunk.Bodies;
import org.arpent.rewrite.chunk.Context;
import org.arpent.rewrite.chunk.Cutter;
import org.arpent.rewrite.chunk.Cutter.Piece;
import org.arpent.rewrite.chunk.Headings;
import org.arpent.rewrite.chunk.PieceNames;
import org.arpent.rewrite.chunk.Tokenizers;
import org.arpent.rewrite.edit.Edits;
import org.arpent.rewrite.edit.Replacement;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a resolved document into pieces for a search index. Before each piece's body stands its context: the title, the
 * headings, the speaker, and the names of what it probably refers to. So a search for a name finds the piece that only says
 * "she". Immutable; each {@code with} method returns a new chunker.
 *
 * <pre>{@code
 * for (Chunk chunk : Chunker.DEFAULT.withSize(500).chunk(resolver.resolve(text))) {
 *     index.add(chunk.text());
 * }
 * }</pre>
 */
public final class Chunker {
    /** The default for the greatest length of a body. */
    public static final int DEFAULT_SIZE = 1000;

    /** The default for the lowest probability of a name in a context. It states nothing there, so it need not be high. */
    public static final double DEFAULT_THRESHOLD = 0.09;

    /** The names that {@link #withTokenizer} takes. */
    public static final List<String> TOKENIZERS = List.of("cl100k_base", "o200k_base");

    /** The names that {@link #of} takes, which are those of the command's options. */
    public static final List<String> OPTIONS =
            List.of("size", "overlap", "context-size", "tokenizer", "title", "rewrite", "threshold", "speakers");

    private static final int CONTEXT_CHARACTERS = 300;
    private static final int CONTEXT_TOKENS = 75;

    /** Pieces of the default size in characters, which do not overlap and are not edited. */
    public static final Chunker DEFAULT = new Chunker(new Sizes(DEFAULT_SIZE, 0, null, null), null, false, false, "");

    // Where a component or a field is null, its default depends on other settings.
    private record Sizes(
            int body,
            int overlap,
            @Nullable Integer context,
            @Nullable ToIntFunction<String> tokens) {
        int length(String text) {
            return tokens == null ? text.codePointCount(0, text.length()) : tokens.applyAsInt(text);
        }

        int ofContext() {
            return context != null ? context : tokens == null ? CONTEXT_CHARACTERS : CONTEXT_TOKENS;
        }
    }

    private final Sizes sizes;
    private final @Nullable Double threshold;
    private final boolean rewriting;
    private final boolean speakers;
    private final String title;

    private Chunker(Sizes sizes, @Nullable Double threshold, boolean rewriting, boolean speakers, String title) {
        this.sizes = sizes;
        this.threshold = threshold;
        this.rewriting = rewriting;
        this.speakers = speakers;
        this.title = title;
    }

    /**
     * Makes a chunker from options that a user wrote, as the command line, the service and Spark do.
     *
     * @param options values under any of the names in {@link #OPTIONS}, such as {@code size} and {@code 400}
     * @return a chunker with those settings, and the default for any other
     * @throws IllegalArgumentException if a name or a value is wrong; the message begins with the name
     */
    public static Chunker of(Map<String, String> options) {
        List<String> names = new ArrayList<>(options.keySet());
        // The size comes before the overlap, which it bounds.
        names.sort(Comparator.comparingInt(OPTIONS::indexOf));
        Chunker chunker = DEFAULT;
        for (String name : names) {
            try {
                chunker = chunker.with(name, options.getOrDefault(name, ""));
            } catch (NumberFormatException e) {
                String kind = name.equals("threshold") ? "a number" : "a whole number";
                throw new IllegalArgumentException(name + ": '" + options.get(name) + "' is not " + kind, e);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
            }
        }
        return chunker;
    }

    private Chunker with(String option, String value) {
        return switch (option) {
            case "size" -> withSize(Integer.parseInt(value));
            case "overlap" -> withSize(sizes.body(), Integer.parseInt(value));
            case "context-size" -> withContextSize(Integer.parseInt(value));
            case "tokenizer" -> withTokenizer(value);
            case "title" -> withTitle(value);
            case "rewrite" -> withRewriting(flag(value));
            case "threshold" -> withThreshold(Double.parseDouble(value));
            case "speakers" -> withSpeakers(flag(value));
            default -> throw new IllegalArgumentException("no such option; there are " + String.join(", ", OPTIONS));
        };
    }

    private static boolean flag(String value) {
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw new IllegalArgumentException("'" + value + "' is not one of true, false");
        }
        return Boolean.parseBoolean(value);
    }

    private Chunker with(Sizes others) {
        return new Chunker(others, threshold, rewriting, speakers, title);
    }

    /**
     * Sets the size of the pieces, with no overlap.
     *
     * @param size the greatest length of a body, before any edits. Only a word, a formula or inline code exceeds it
     * @return a chunker with this setting
     * @throws IllegalArgumentException if the size is not positive
     */
    public Chunker withSize(int size) {
        return withSize(size, 0);
    }

    /**
     * Sets the size of the pieces, and how much of each the next one repeats.
     *
     * @param size the greatest length of a body, before any edits. Only a word, a formula or inline code exceeds it
     * @param overlap the greatest length that is repeated, in whole sentences and never across a heading
     * @return a chunker with this setting
     * @throws IllegalArgumentException if the size is not positive, or the overlap is negative or more than half of it
     */
    public Chunker withSize(int size, int overlap) {
        if (size < 1) {
            throw new IllegalArgumentException("a size is at least 1, and " + size + " is not");
        }
        if (overlap < 0 || overlap > size / 2) {
            throw new IllegalArgumentException(
                    "an overlap lies between 0 and half the size, " + size / 2 + ", and " + overlap + " does not");
        }
        return with(new Sizes(size, overlap, sizes.context(), sizes.tokens()));
    }

    /**
     * Bounds the context. By default it has at most 300 characters, or 75 tokens. The least likely names are the first to go.
     *
     * @param size the greatest length of a context; 0 for none
     * @return a chunker with this setting
     * @throws IllegalArgumentException if the size is negative
     */
    public Chunker withContextSize(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("the size of a context is at least 0, and " + size + " is not");
        }
        return with(new Sizes(sizes.body(), sizes.overlap(), size, sizes.tokens()));
    }

    /**
     * Counts the sizes and the overlap in the tokens of one of OpenAI's vocabularies, and not in code points.
     *
     * @param name one of {@link #TOKENIZERS}
     * @return a chunker with this setting
     * @throws IllegalArgumentException if the name is another
     */
    public Chunker withTokenizer(String name) {
        if (!TOKENIZERS.contains(name)) {
            throw new IllegalArgumentException(
                    "the tokenizer '" + name + "' is not one of " + String.join(", ", TOKENIZERS));
        }
        return withLength(Tokenizers.named(name));
    }

    /**
     * Counts the sizes and the overlap in tokens of your own, such as those of an embedding model.
     *
     * @param length gives the length of a text, which does not fall as words are added. Several threads may call it at once
     * @return a chunker with this setting
     */
    public Chunker withLength(ToIntFunction<String> length) {
        return with(
                new Sizes(sizes.body(), sizes.overlap(), sizes.context(), Objects.requireNonNull(length, "length")));
    }

    /**
     * Also edits each body, so that it names each entity at its first mention there, be that a pronoun, a description or a
     * short name. The rules are those of a {@link Rewriter}.
     *
     * @param rewriting whether to edit
     * @return a chunker with this setting
     */
    public Chunker withRewriting(boolean rewriting) {
        return new Chunker(sizes, threshold, rewriting, speakers, title);
    }

    /**
     * Sets how likely a name must be to stand in a context, by default {@link #DEFAULT_THRESHOLD}. A chunker that edits applies
     * it to the edits instead, where the default is {@link Rewriting#DEFAULT_THRESHOLD}.
     *
     * @param threshold the lowest probability, from 0 to 1
     * @return a chunker with this setting
     * @throws IllegalArgumentException if the threshold is out of range
     */
    public Chunker withThreshold(double threshold) {
        return new Chunker(sizes, Rewriter.checked(threshold), rewriting, speakers, title);
    }

    /**
     * Also replaces every "I" and "you" by the speakers' names, as {@link Rewriter#withSpeakers} does.
     *
     * @param speakers whether to replace them
     * @return a chunker with this setting
     */
    public Chunker withSpeakers(boolean speakers) {
        return new Chunker(sizes, threshold, rewriting, speakers, title);
    }

    /**
     * Gives the title. By default it is the input's field or column {@code title}, or else the document's own.
     *
     * @param title the title of whatever this chunker cuts; empty for the default
     * @return a chunker with this setting
     */
    public Chunker withTitle(String title) {
        return new Chunker(sizes, threshold, rewriting, speakers, Objects.requireNonNull(title, "title"));
    }

    /**
     * Cuts a document at headings, paragraphs and sentences; a table between rows, and long code between lines.
     *
     * @param resolution a whole document with its entities
     * @return the pieces in order, which hold all that a reader sees of it
     * @throws IllegalArgumentException if edits were asked for, and the language is neither English nor French
     */
    public List<Chunk> chunk(Resolution resolution) {
        Analysis analysis = resolution.analysis();
        String source = resolution.document().text();
        Bodies bodies = new Bodies(analysis);
        Headings headings = new Headings(resolution.document(), analysis.prose(), title);
        Edits editor = rewriting || speakers
                ? new Edits(resolution, Objects.requireNonNullElse(threshold, Rewriting.DEFAULT_THRESHOLD), speakers)
                : null;
        double least = threshold == null || editor != null ? DEFAULT_THRESHOLD : threshold;
        List<Chunk> chunks = new ArrayList<>();
        for (Piece piece : new Cutter(analysis, bodies, sizes::length, sizes.body()).pieces(sizes.overlap())) {
            List<Replacement> edits =
                    editor == null ? List.of() : editor.oncePerEntity(piece.start(), piece.end(), rewriting);
            String body = bodies.of(piece, edits);
            List<PieceNames.Found> names = new PieceNames(analysis).of(piece, least);

            Context context = new Context(sizes::length, sizes.ofContext());
            context.addLine(bodies.speakerAt(piece));
            context.addLine(piece.header().isEmpty() ? bodies.header(piece.start()) : "");
            context.addPath(headings.title(), headings.of(piece), body);
            context.addNames(names.stream().map(PieceNames.Found::text).toList(), body);

            Map<Integer, Double> confidences = confidences(names, edits);
            List<Entity> entities = confidences.keySet().stream()
                    .map(id -> resolution.entities().get(id - 1))
                    .toList();
            Chunk.Place place = new Chunk.Place(
                    piece.start(),
                    source.substring(piece.start(), piece.end()),
                    headings.title(),
                    headings.of(piece),
                    analysis.prose().page(piece.start()));
            chunks.add(new Chunk(place, context.text(), body, Rewriter.edits(edits, source), entities, confidences));
        }
        return List.copyOf(chunks);
    }

    /** By the id of each entity, in order. */
    private static Map<Integer, Double> confidences(List<PieceNames.Found> names, List<Replacement> edits) {
        Map<Integer, Double> confidences = new TreeMap<>();
        names.stream()
                .filter(name -> name.entity() >= 0)
                .forEach(name -> confidences.merge(name.entity() + 1, name.probability(), Math::max));
        edits.forEach(edit -> confidences.merge(edit.entity(), edit.confidence(), Math::max));
        return confidences;
    }
}
