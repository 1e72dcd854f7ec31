package org.arpent.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.prose.Block;
import org.arpent.format.prose.Markup;
import org.arpent.format.prose.Prose;
import org.arpent.support.io.CodePoints;

/** The places where a document may be cut, and the choice among them. */
final class ChunkBoundaries {
    /** A stretch of the text that neither begins nor ends with white space. */
    record Piece(int start, int end) {}

    /** What begins at a cut, from the worst place to the best. */
    private enum Level {
        WORD,
        SENTENCE,
        PARAGRAPH,
        HEADING
    }

    private final String text;
    private final CodePoints points;
    private final NavigableMap<Integer, Level> cuts = new TreeMap<>();

    ChunkBoundaries(Document document, Prose prose) {
        text = document.text();
        points = new CodePoints(text);
        int end = 0;
        String speaker = "";
        for (Sentence sentence : document.sentences()) {
            Level level = sentence.startsParagraph() || !sentence.speaker().equals(speaker)
                    ? Level.PARAGRAPH
                    : Level.SENTENCE;
            speaker = sentence.speaker();
            for (Word word : sentence.words()) {
                if (word.start() > end && prose.hasSpaceBefore(word.start())) {
                    cuts.put(prose.withOpeningMarkup(word.start()), level);
                }
                level = Level.WORD;
                end = Math.max(end, word.end());
            }
        }
        if (Markup.of(document).isPresent()) {
            addBlocks(prose.blocks());
        }
        cuts.put(text.length(), Level.HEADING);
    }

    /** A heading stays with what follows it, be that another heading. */
    private void addBlocks(List<Block> blocks) {
        boolean afterHeading = false;
        for (Block block : blocks) {
            boolean heading = block.kind() == Block.Kind.HEADING;
            cuts.put(block.start(), afterHeading ? Level.WORD : heading ? Level.HEADING : Level.PARAGRAPH);
            afterHeading = heading;
        }
        if (!blocks.isEmpty()) {
            cuts.headMap(blocks.get(0).start(), true).clear();
        }
    }

    List<Piece> pieces(int size, int overlap) {
        List<Piece> pieces = new ArrayList<>();
        int fresh = skipSpace(0);
        int start = fresh;
        while (fresh < text.length()) {
            Map.Entry<Integer, Level> cut = best(start, fresh, size);
            if (start < fresh && (cut.getValue() == Level.WORD || length(start, cut.getKey()) > size)) {
                // Repeating is not worth a cut inside a sentence.
                start = fresh;
                continue;
            }
            pieces.add(new Piece(start, trimmed(cut.getKey())));
            fresh = skipSpace(cut.getKey());
            start = cut.getValue() == Level.HEADING ? fresh : repeated(start, fresh, overlap);
        }
        return pieces;
    }

    /**
     * Where a piece ends: at the first heading, else at the last paragraph that leaves it at least half full, else at
     * the last sentence or word that fits. If nothing fits, at the first place there is.
     *
     * @param fresh where the text begins that no earlier piece holds
     */
    private Map.Entry<Integer, Level> best(int start, int fresh, int size) {
        Map.Entry<Integer, Level> best = null;
        int bestRank = -1;
        for (Map.Entry<Integer, Level> cut : cuts.tailMap(fresh, false).entrySet()) {
            int length = length(start, cut.getKey());
            if (best != null && length > size) {
                break;
            }
            if (cut.getValue() == Level.HEADING || length > size) {
                return Map.entry(cut.getKey(), cut.getValue());
            }
            int rank = (cut.getValue() == Level.PARAGRAPH && length < size / 2 ? Level.SENTENCE : cut.getValue())
                    .ordinal();
            if (rank >= bestRank) {
                best = cut;
                bestRank = rank;
            }
        }
        return java.util.Objects.requireNonNull(best);
    }

    /** The start of the earliest sentence from which a piece's end is at most so far; {@code fresh} if there is none. */
    private int repeated(int start, int fresh, int overlap) {
        int from = fresh;
        for (Map.Entry<Integer, Level> cut :
                cuts.subMap(start, false, fresh, false).descendingMap().entrySet()) {
            if (points.fromUnits(trimmed(fresh)) - points.fromUnits(cut.getKey()) > overlap) {
                break;
            }
            from = cut.getValue() == Level.WORD ? from : cut.getKey();
        }
        return skipSpace(from);
    }

    private int length(int start, int cut) {
        return points.fromUnits(trimmed(cut)) - points.fromUnits(start);
    }

    private int skipSpace(int offset) {
        int at = offset;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private int trimmed(int offset) {
        int at = offset;
        while (at > 0 && Character.isWhitespace(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }
}
