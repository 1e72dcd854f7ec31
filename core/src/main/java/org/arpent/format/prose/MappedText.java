package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.arpent.document.Turn;
import org.jspecify.annotations.Nullable;

/**
 * Prose as a reader builds it, in the order of the source. Each character knows the stretch of the source that it
 * stands for. A paragraph is one line with single spaces, and a blank line parts it from the next.
 */
final class MappedText {
    /** Such as [12], [3, 4], [^note] or [citation needed], straight after a word or after the end of a sentence. */
    static final Pattern CITATION = Pattern.compile("\\[(?:(?<=[^\\s(]\\[)|(?<=[.!?]\\h\\[))"
            + "(?:\\d{1,3}(?:[-–,] ?\\d{1,3}){0,9}|\\^[\\w-]{1,40}|(?<=\\p{P}\\[)[a-z]|(?:note|nb|N) \\d{1,3}"
            + "|(?:citation|clarification) needed|réf\\. nécessaire|edit)]");

    private final String source;
    private final @Nullable BrokenWords brokenWords;
    private final StringBuilder text = new StringBuilder();
    private final List<Turn> paragraphs = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();
    private final Map<Integer, String> code = new HashMap<>();
    private final BitSet codeStarts = new BitSet();

    /** The places in the source that no edit may touch. */
    private final BitSet locked = new BitSet();

    private int[] starts = new int[64];
    private int[] ends = new int[64];
    private int paragraphStart;

    MappedText(String source) {
        this.source = source;
        this.brokenWords = PlainProse.BROKEN_WORD.matcher(source).find() ? new BrokenWords(source) : null;
    }

    /** Adds a stretch of the source as it is. */
    void copy(int start, int end) {
        for (int at = start; at < end; at++) {
            add(source.charAt(at), at, at + 1);
        }
    }

    /** Adds what a stretch of the source stands for, as an entity stands for a character. */
    void add(String decoded, int start, int end) {
        if (start >= position()) {
            decoded.chars().forEach(c -> append(isSpace((char) c) ? ' ' : (char) c, start, end));
        }
    }

    /** Adds one character. Spaces in a row become one, and what lies before the last character is ignored. */
    void add(char c, int start, int end) {
        int last = text.length() - 1;
        if (start < position()) {
            return;
        }
        if (!isSpace(c)) {
            append(c, start, end);
        } else if (!isParagraphEmpty() && text.charAt(last) != ' ') {
            append(' ', start, end);
        } else if (!isParagraphEmpty() && ends[last] == start) {
            ends[last] = end;
        }
    }

    /** Adds a space for a break that must stay in the source, such as the one between two cues. */
    void addBreak(int start, int end) {
        int from = Math.max(start, position());
        add(' ', from, Math.max(from + 1, end));
        if (!isParagraphEmpty()) {
            lock(starts[text.length() - 1], position());
        }
    }

    /** Adds one word that stands for a piece of code, so that the sentence around it keeps its shape. */
    void addCode(String literal, int start, int end) {
        if (start >= position() && start < end) {
            add(Prose.CODE, start, end);
            codeStarts.set(start);
            code.put(start, literal.strip().isEmpty() ? "_" : literal.strip().replaceAll("\\s+", " "));
            lock(start, end);
        }
    }

    void lock(int start, int end) {
        locked.set(start, Math.max(start, end));
    }

    /** Ends the open paragraph, if it has any text, as a block that takes at least this stretch of the source. */
    void endParagraph(Block.Kind kind, String speaker, int start, int end) {
        dropMarks();
        if (!isParagraphEmpty() && text.charAt(text.length() - 1) == ' ') {
            text.setLength(text.length() - 1);
        }
        if (isParagraphEmpty()) {
            return;
        }
        if (kind == Block.Kind.HEADING) {
            // Links and tables of contents repeat a heading's words.
            lock(starts[paragraphStart], position());
        }
        addBlock(kind, Math.min(start, starts[paragraphStart]), Math.max(end, position()));
        paragraphs.add(new Turn(speaker, paragraphStart, text.length()));
        append('\n', position(), position());
        append('\n', position(), position());
        paragraphStart = text.length();
    }

    /** Blocks never overlap: a block begins no earlier than the last one ends. */
    void addBlock(Block.Kind kind, int start, int end) {
        int from = Math.max(
                start, blocks.isEmpty() ? 0 : blocks.get(blocks.size() - 1).end());
        if (from < end) {
            blocks.add(new Block(kind, from, end));
        }
    }

    boolean isParagraphEmpty() {
        return text.length() == paragraphStart;
    }

    /** How far the source has been read. */
    int position() {
        return text.isEmpty() ? 0 : ends[text.length() - 1];
    }

    /** Takes the blank line off the last paragraph, once all is read. */
    MappedText finished() {
        text.setLength(
                paragraphs.isEmpty() ? 0 : paragraphs.get(paragraphs.size() - 1).end());
        return this;
    }

    CharSequence text() {
        return text;
    }

    /** The paragraphs with their speakers, as stretches of {@link #text}. */
    List<Turn> paragraphs() {
        return paragraphs;
    }

    List<Block> blocks() {
        return blocks;
    }

    /** Where the block begins that holds a place in the source. */
    int blockStart(int offset) {
        Block place = new Block(Block.Kind.PARAGRAPH, offset, offset);
        int found = Collections.binarySearch(blocks, place, Comparator.comparingInt(Block::start));
        return found >= -1 ? offset : blocks.get(-found - 2).start();
    }

    int sourceStart(int index) {
        return starts[index];
    }

    int sourceEnd(int index) {
        return ends[index];
    }

    boolean isCode(int index) {
        return codeStarts.get(starts[index]) && starts[index] < ends[index];
    }

    /** Adds a character as a reader sees it. The first character of the word for a piece of code gives that code. */
    void spell(int index, StringBuilder out) {
        if (!isCode(index)) {
            out.append(text.charAt(index));
        } else if (index == 0 || ends[index - 1] <= starts[index]) {
            out.append(code.get(starts[index]));
        }
    }

    boolean isLocked(int index) {
        return starts[index] == ends[index] || locked.get(starts[index]);
    }

    /** The index of the first character of a stretch of the source that starts here. */
    int first(int sourceStart) {
        return firstAbove(ends, sourceStart);
    }

    /** The index after the last character of a stretch of the source that ends here. */
    int after(int sourceEnd) {
        return firstAbove(starts, sourceEnd - 1);
    }

    private int firstAbove(int[] offsets, int offset) {
        int low = 0;
        int high = text.length();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (offsets[middle] > offset) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private void append(char c, int start, int end) {
        if (text.length() == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
            ends = Arrays.copyOf(ends, starts.length);
        }
        starts[text.length()] = start;
        ends[text.length()] = end;
        text.append(c);
    }

    /** Drops citation marks and joins broken words. It is done on the prose, since markup may stand inside either. */
    private void dropMarks() {
        String paragraph = text.substring(paragraphStart);
        BitSet dropped = new BitSet();
        if (brokenWords != null) {
            brokenWords.join(paragraph, this::isLineEnd, dropped).stream()
                    .forEach(letter -> locked.set(starts[paragraphStart + letter]));
        }
        for (Matcher mark = CITATION.matcher(paragraph); mark.find(); ) {
            boolean spaced = paragraph.charAt(mark.start() - 1) == ' ';
            boolean partsWords = mark.end() < paragraph.length() && Character.isLetter(paragraph.charAt(mark.end()));
            dropped.set(mark.start() - (spaced && !partsWords ? 1 : 0), mark.end());
        }
        if (dropped.isEmpty()) {
            return;
        }
        text.setLength(paragraphStart);
        for (int i = dropped.nextClearBit(0); i < paragraph.length(); i = dropped.nextClearBit(i + 1)) {
            append(paragraph.charAt(i), starts[paragraphStart + i], ends[paragraphStart + i]);
        }
    }

    private boolean isLineEnd(int inParagraph) {
        int index = paragraphStart + inParagraph;
        return IntStream.range(starts[index], starts[index + 1]).anyMatch(at -> "\r\n".indexOf(source.charAt(at)) >= 0);
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || c == 0x85 || c == 0x2028 || c == 0x2029;
    }
}
