package org.arpent.rewrite;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.rewrite.edit.Edits;
import org.arpent.rewrite.edit.Replacement;
import org.arpent.rewrite.grammar.Change;

/**
 * Cuts a resolved document into pieces that make sense alone, as a search index needs them. Each piece names each entity
 * once, at its first mention there; later pronouns stay. Immutable; each {@code with} method returns a new chunker.
 *
 * <pre>{@code
 * for (Chunk chunk : Chunker.DEFAULT.withSize(500).chunk(resolver.resolve(text))) {
 *     index.add(chunk.text());
 * }
 * }</pre>
 */
public final class Chunker {
    /** The default for the most characters in a piece. */
    public static final int DEFAULT_SIZE = 1000;

    /** The default for the lowest confidence of a link that is followed. A wrong name is worse than a pronoun. */
    public static final double DEFAULT_THRESHOLD = 0.8;

    /** Pieces of the default size that do not overlap, edited at the default threshold. */
    public static final Chunker DEFAULT = new Chunker(DEFAULT_SIZE, 0, DEFAULT_THRESHOLD, false);

    private final int size;
    private final int overlap;
    private final double threshold;
    private final boolean speakers;

    private Chunker(int size, int overlap, double threshold, boolean speakers) {
        this.size = size;
        this.overlap = overlap;
        this.threshold = threshold;
        this.speakers = speakers;
    }

    /**
     * Sets the size of the pieces, with no overlap.
     *
     * @param size the most code points in a piece, before its edits. Only a word or code that is longer exceeds it
     * @return a chunker with this setting
     * @throws IllegalArgumentException if the size is not positive
     */
    public Chunker withSize(int size) {
        return withSize(size, 0);
    }

    /**
     * Sets the size of the pieces, and how much of each the next one repeats.
     *
     * @param size the most code points in a piece, before its edits. Only a word or code that is longer exceeds it
     * @param overlap the most code points that are repeated, in whole sentences and never across a heading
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
        return new Chunker(size, overlap, threshold, speakers);
    }

    /**
     * Follows only links that are confident enough. A higher threshold gives fewer, safer edits.
     *
     * @param threshold the lowest confidence of a link that is followed, from 0 to 1
     * @return a chunker with this setting
     * @throws IllegalArgumentException if the threshold is out of range
     */
    public Chunker withThreshold(double threshold) {
        return new Chunker(size, overlap, Rewriter.checked(threshold), speakers);
    }

    /**
     * Also replaces every "I" and "you" by the speakers' names, as {@link Rewriter#withSpeakers} does.
     *
     * @param speakers whether to replace them
     * @return a chunker with this setting
     */
    public Chunker withSpeakers(boolean speakers) {
        return new Chunker(size, overlap, threshold, speakers);
    }

    /**
     * Cuts a document at headings, paragraphs and sentences, and edits each piece.
     *
     * @param resolution a whole document with its entities
     * @return the pieces in order, which hold all of the text but the white space between them
     * @throws IllegalArgumentException if the language is neither English nor French
     */
    public List<Chunk> chunk(Resolution resolution) {
        Edits editor = new Edits(resolution, threshold, speakers);
        String text = resolution.document().text();
        List<Chunk> chunks = new ArrayList<>();
        for (ChunkBoundaries.Piece piece : new ChunkBoundaries(resolution.document(), resolution.analysis().prose()).pieces(size, overlap)) {
            List<Replacement> made = editor.oncePerEntity(piece.start(), piece.end(), true);
            List<Change> changes = made.stream().map(edit -> new Change(edit.start(), edit.end(), edit.text())).toList();
            List<Entity> entities = resolution.entities().stream()
                    .filter(entity -> entity.mentions().stream().anyMatch(mention -> mention.kind() == Mention.Kind.NAME))
                    .filter(entity -> entity.mentions().stream().anyMatch(mention -> piece.start() <= mention.start() && mention.start() < piece.end()))
                    .toList();
            chunks.add(new Chunk(piece.start(), text.substring(piece.start(), piece.end()), Change.apply(changes, text, piece.start(), piece.end()), Rewriter.edits(made, text), entities));
        }
        return List.copyOf(chunks);
    }
}
