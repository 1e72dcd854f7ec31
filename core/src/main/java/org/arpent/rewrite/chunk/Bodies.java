package org.arpent.rewrite.chunk;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.arpent.document.Sentence;
import org.arpent.format.prose.Block;
import org.arpent.format.prose.Markup;
import org.arpent.format.prose.Prose;
import org.arpent.resolution.Analysis;
import org.arpent.rewrite.chunk.Cutter.Piece;
import org.arpent.rewrite.edit.Replacement;
import org.arpent.rewrite.grammar.Change;

/** Writes what a reader sees of a piece: its prose, with a speaker's name before each turn and a header above its rows. */
public final class Bodies {
    /** A longer label or header is not repeated, so that the pieces stay in proportion to the text. */
    private static final int LONGEST_LABEL = 100;

    private static final int LONGEST_HEADER = 10_000;

    private final Prose prose;
    private final boolean markdown;

    /** By the offset of each turn's first word, who speaks, if anyone. */
    private final NavigableMap<Integer, String> turns = new TreeMap<>();

    /** By the offset from which it holds, the header of the table's rows, or the empty string. */
    private final NavigableMap<Integer, String> headers = new TreeMap<>(Map.of(0, ""));

    public Bodies(Analysis analysis) {
        prose = analysis.prose();
        markdown = Markup.of(analysis.document()).orElse(Markup.TEXT) == Markup.MARKDOWN;
        String speaker = "";
        for (Sentence sentence : analysis.document().sentences()) {
            if (!sentence.words().isEmpty() && !sentence.speaker().equals(speaker)) {
                speaker = sentence.speaker();
                String label = Context.oneLine(speaker);
                turns.put(sentence.words().get(0).start(), label.length() > LONGEST_LABEL ? "" : label);
            }
        }
        String header = "";
        for (Block block : prose.blocks()) {
            header = block.kind() == Block.Kind.ROW && block.rank() > 0 ? header : "";
            if (!header.equals(headers.lastEntry().getValue())) {
                headers.put(block.start(), header);
            }
            if (block.kind() == Block.Kind.HEADER_ROW && block.end() - block.start() <= LONGEST_HEADER) {
                header = prose.readable(block.start(), block.end()).strip();
            }
        }
    }

    /**
     * The body of a piece.
     *
     * @param edits those within the piece, in order
     */
    public String of(Piece piece, List<Replacement> edits) {
        List<Change> changes = new ArrayList<>();
        // Markdown is shown as it is written, so it has its labels already.
        if (!markdown) {
            turns.subMap(piece.start(), piece.end())
                    .forEach((start, speaker) ->
                            changes.add(new Change(start, start, speaker.isEmpty() ? "" : speaker + ": ")));
        }
        edits.forEach(edit -> changes.add(new Change(edit.start(), edit.end(), markdown ? edit.text() : edit.words())));
        changes.sort(Comparator.comparingInt(Change::start));
        String body = Change.apply(changes, prose::readable, piece.start(), piece.end())
                .stripTrailing();
        // A line of code keeps its indentation.
        int blank = body.length() - body.stripLeading().length();
        int first = blank > 1 ? body.lastIndexOf('\n', blank) + 1 : blank;
        return (piece.header().isEmpty() ? "" : piece.header() + "\n") + body.substring(first);
    }

    /** The header of the table among whose rows an offset lies, or the empty string. */
    public String header(int offset) {
        return headers.floorEntry(offset).getValue();
    }

    /** Who is speaking as a piece begins, if their turn began before it; else the empty string. */
    public String speakerAt(Piece piece) {
        Map.Entry<Integer, String> earlier = turns.lowerEntry(piece.start());
        Integer next = turns.ceilingKey(piece.start());
        boolean opensTurn = next != null
                && next < piece.end()
                && (markdown ? prose.plain(piece.start(), next) : prose.readable(piece.start(), next)).isBlank();
        return earlier == null || opensTurn ? "" : earlier.getValue();
    }
}
