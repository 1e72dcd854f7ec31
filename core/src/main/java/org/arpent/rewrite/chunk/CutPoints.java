package org.arpent.rewrite.chunk;

import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.prose.Block;
import org.arpent.format.prose.Prose;

/** Finds the places where a document may be cut, in order. A formula, an image and inline code have none inside. */
final class CutPoints {
    /** A run with no space is cut once it is this long, as an address or a line of minified code may be. */
    private static final int LONGEST_RUN = 100;

    /** What begins at a cut, from the worst place to the best. */
    enum Level {
        WORD,
        /** A line of code. */
        LINE,
        /** A sentence, or a table's row. */
        SENTENCE,
        PARAGRAPH,
        HEADING
    }

    /**
     * A place in the source. What lies between its two offsets is white space or markup.
     *
     * @param end where the piece before it would end
     * @param start where the piece after it would begin
     */
    record Cut(int end, int start, Level level) {}

    private record Place(Word word, boolean opensSentence, boolean opensParagraph) {}

    private final String text;
    private final Prose prose;
    private final List<Place> words = new ArrayList<>();
    private final List<Cut> cuts = new ArrayList<>();
    private int next;

    private CutPoints(Document document, Prose prose) {
        this.text = document.text();
        this.prose = prose;
        String speaker = "";
        for (Sentence sentence : document.sentences()) {
            boolean paragraph =
                    sentence.startsParagraph() || !sentence.speaker().equals(speaker);
            speaker = sentence.speaker();
            for (int i = 0; i < sentence.words().size(); i++) {
                words.add(new Place(sentence.words().get(i), i == 0, i == 0 && paragraph));
            }
        }
    }

    /** The first is at the start of the first block, and the last at the end of the last. */
    static List<Cut> of(Document document, Prose prose) {
        CutPoints finder = new CutPoints(document, prose);
        Block previous = new Block(Block.Kind.PARAGRAPH, 0, 0, 0, "");
        for (Block block : prose.blocks()) {
            if (block.kind() != Block.Kind.TITLE) {
                finder.add(previous.end(), block.start(), level(previous, block));
                if (block.kind().isProse()) {
                    finder.addWords(block);
                } else if (block.kind() == Block.Kind.CODE || block.kind() == Block.Kind.NOTE) {
                    finder.addLines(block);
                }
                previous = block;
            }
        }
        finder.add(previous.end(), document.text().length(), Level.HEADING);
        return finder.cuts;
    }

    /** A heading stays with what follows it, and a table's header with its first row, if they can. */
    private static Level level(Block previous, Block block) {
        if (previous.kind() == Block.Kind.HEADING) {
            return block.kind().isProse() && !block.kind().isRow() ? Level.WORD : Level.LINE;
        }
        if (block.kind().isRow() && block.rank() > 0) {
            return previous.kind() == Block.Kind.HEADER_ROW ? Level.LINE : Level.SENTENCE;
        }
        return block.kind() == Block.Kind.HEADING ? Level.HEADING : Level.PARAGRAPH;
    }

    private void addWords(Block block) {
        int end = -1;
        boolean whole = block.kind().isRow() || block.kind() == Block.Kind.HEADING;
        for (; next < words.size() && words.get(next).word().start() < block.end(); next++) {
            Place place = words.get(next);
            int start = place.word().start();
            if (end > block.start() && start > end && prose.hasSpaceBefore(start)) {
                int opening = prose.withOpeningMarkup(start);
                Level level = place.opensParagraph() ? Level.PARAGRAPH : Level.SENTENCE;
                add(opening, opening, place.opensSentence() && !whole ? level : Level.WORD);
            } else if (end > block.start() && start == end && start - last() > LONGEST_RUN && isLetterOrDigit(start)) {
                add(start, start, Level.WORD);
            }
            end = Math.max(end, place.word().end());
        }
    }

    /** A line keeps its indentation, and a fence stays with the line beside it. */
    private void addLines(Block block) {
        int line = block.start();
        boolean afterFence = false;
        for (int at = block.start() + 1; at < block.end(); at++) {
            char before = text.charAt(at - 1);
            if (before == '\n' || before == '\r') {
                afterFence |= isFence(line);
                line = at;
            }
            if (Character.isWhitespace(text.charAt(at))) {
                continue;
            }
            if (line > last()) {
                add(line, line, afterFence || isFence(at) ? Level.WORD : Level.LINE);
                afterFence = false;
            } else if (Character.isWhitespace(before) || (at - last() > LONGEST_RUN && isLetterOrDigit(at))) {
                add(at, at, Level.WORD);
            }
        }
    }

    private boolean isFence(int offset) {
        return text.startsWith("```", offset) || text.startsWith("~~~", offset);
    }

    private boolean isLetterOrDigit(int offset) {
        return Character.isLetterOrDigit(text.charAt(offset));
    }

    private int last() {
        return cuts.get(cuts.size() - 1).start();
    }

    private void add(int end, int start, Level level) {
        int earliest = cuts.isEmpty() ? 0 : last();
        int trimmed = Math.max(end, earliest);
        while (trimmed > earliest && Character.isWhitespace(text.charAt(trimmed - 1))) {
            trimmed--;
        }
        int first = start;
        while (level != Level.LINE && first < text.length() && Character.isWhitespace(text.charAt(first))) {
            first++;
        }
        if (cuts.isEmpty() || trimmed > earliest || level == Level.HEADING) {
            cuts.add(new Cut(trimmed, first, level));
        }
    }
}
