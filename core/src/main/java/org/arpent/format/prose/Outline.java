package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** The structure that a reader finds in a source: its title, blocks, cells and pages. Offsets point into the source. */
final class Outline {
    private final String source;
    private final List<Block> blocks = new ArrayList<>();
    private final NavigableMap<Integer, Integer> pages = new TreeMap<>();

    /** Where each cell begins, other than the first of its row. */
    private final BitSet cells = new BitSet();

    /** What is shown as it is written: code, and all of Markdown. Such a block is shown in place of its prose. */
    private final BitSet verbatim = new BitSet();

    /** The part of that in which a reference such as &amp;lt; stands for a character. */
    private final BitSet escaped = new BitSet();

    private String title = "";

    Outline(String source) {
        this.source = source;
    }

    /** Blocks never overlap: a block begins no earlier than the last one ends. */
    void add(Block block) {
        int from = Math.max(
                block.start(),
                blocks.isEmpty() ? 0 : blocks.get(blocks.size() - 1).end());
        if (from < block.end()) {
            blocks.add(block.at(from, block.end()));
        }
    }

    /** Adds a block that is shown as it is written. */
    void addVerbatim(Block block) {
        add(block);
        show(block.start(), block.end());
    }

    void show(int start, int end) {
        verbatim.set(start, Math.max(start, end));
    }

    void showEscaped(int start, int end) {
        show(start, end);
        escaped.set(start, Math.max(start, end));
    }

    void hide(int start, int end) {
        verbatim.clear(start, Math.max(start, end));
    }

    void startCell(int offset) {
        cells.set(offset);
    }

    void startPage(int offset, int number) {
        pages.put(offset, number);
    }

    void setTitle(String words) {
        title = title.isEmpty() ? words.strip().replaceAll("\\s+", " ") : title;
    }

    /** The first title that was set, or the empty string. */
    String title() {
        return title;
    }

    List<Block> blocks() {
        return blocks;
    }

    OptionalInt page(int offset) {
        Map.Entry<Integer, Integer> page = pages.floorEntry(offset);
        return page == null ? OptionalInt.empty() : OptionalInt.of(page.getValue());
    }

    /** The index of the last block that begins at or before an offset, or -1. */
    int indexAt(int offset) {
        Block place = new Block(Block.Kind.PARAGRAPH, offset, offset);
        int found = Collections.binarySearch(blocks, place, Comparator.comparingInt(Block::start));
        return found >= 0 ? found : -found - 2;
    }

    /** Whether the last block that begins at or before an offset is an ordinary paragraph. */
    boolean isParagraphAt(int offset) {
        int index = indexAt(offset);
        return index >= 0 && blocks.get(index).kind() == Block.Kind.PARAGRAPH;
    }

    /**
     * See {@link Prose#readable}.
     *
     * @param plain gives the prose of a stretch
     */
    String readable(int start, int end, BiFunction<Integer, Integer, String> plain) {
        StringBuilder out = new StringBuilder();
        for (int i = Math.max(0, indexAt(start));
                i < blocks.size() && blocks.get(i).start() <= end;
                i++) {
            Block block = blocks.get(i);
            int from = Math.max(start, block.start());
            int to = Math.max(from, Math.min(end, block.end()));
            if (i > 0 && start < block.start()) {
                out.append(isTight(blocks.get(i - 1), block) ? "\n" : "\n\n");
            }
            out.append(isVerbatim(block) ? verbatim(from, to) : String.join(" | ", cells(from, to, plain)));
        }
        return out.toString();
    }

    /** The prose of each cell that a stretch of a row reaches. A stretch of any other block is one cell. */
    List<String> cells(int start, int end, BiFunction<Integer, Integer, String> plain) {
        List<String> texts = new ArrayList<>();
        int from = start;
        for (int cell : cells.get(start + 1, end + 1).stream().toArray()) {
            texts.add(plain.apply(from, start + 1 + cell));
            from = start + 1 + cell;
        }
        texts.add(plain.apply(from, end));
        texts.replaceAll(text -> text.replaceAll("\\A\\n++|\\n++\\z", "").replace("\n\n", " "));
        return texts;
    }

    /** Rows follow one another line by line, and so do the items of a Markdown list that has no blank lines. */
    private boolean isTight(Block previous, Block block) {
        return block.kind().isRow()
                ? block.rank() > 0
                : isVerbatim(block)
                        && isVerbatim(previous)
                        && escaped.get(previous.start(), block.end()).isEmpty()
                        && source.substring(previous.end(), block.start()).matches("\\h*+\\R\\h*+");
    }

    private boolean isVerbatim(Block block) {
        return !verbatim.get(block.start(), block.end()).isEmpty();
    }

    private String verbatim(int start, int end) {
        StringBuilder out = new StringBuilder();
        BitSet shown = verbatim.get(start, end);
        for (int from = shown.nextSetBit(0); from >= 0; ) {
            int to = shown.nextClearBit(from);
            String written = source.substring(start + from, start + to);
            out.append(escaped.get(start + from) ? CharacterReferences.decode(written) : written);
            from = shown.nextSetBit(to);
        }
        return out.toString();
    }
}
