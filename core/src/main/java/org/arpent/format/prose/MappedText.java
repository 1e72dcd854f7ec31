package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.token.Forms;
import org.arpent.document.Turn;
import org.arpent.support.Bisection;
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

    /** The soft hyphen, which only shows where a word may be broken. */
    static final char SOFT_HYPHEN = '\u00ad';

    private static final String CAPITALISED = "\\p{Lu}[\\p{L}\\p{M}]{0,40}+";
    private static final Pattern WORD_AT_END = Pattern.compile("(?<![\\p{L}\\p{M}])" + CAPITALISED + "$");
    private static final Pattern WORD_AT_START = Pattern.compile(CAPITALISED);
    private static final Pattern WORD_PAIR =
            Pattern.compile("(?<!\\p{L})(?=(" + CAPITALISED + " " + CAPITALISED + "))");

    private final String source;
    private final @Nullable BrokenWords brokenWords;
    private final StringBuilder text = new StringBuilder();
    private final List<Turn> paragraphs = new ArrayList<>();
    private final Outline outline;
    private final List<String> warnings = new ArrayList<>();
    private final Map<Integer, String> code = new HashMap<>();
    private final BitSet codeStarts = new BitSet();

    /** The places in the source that no edit may touch. */
    private final BitSet locked = new BitSet();

    /** The places in the source of the spaces that {@link #addLineBreak} added. */
    private final BitSet lineBreaks = new BitSet();

    /** The capitalised words that stand side by side in the source, such as "Anna Berg". Found when first needed. */
    private @Nullable Set<String> wordPairs;

    private int[] starts = new int[64];
    private int[] ends = new int[64];
    private int paragraphStart;
    private int blockStart;

    MappedText(String source) {
        this.source = source;
        this.outline = new Outline(source);
        this.brokenWords = BrokenWords.AT_LINE_END.matcher(source).find() ? new BrokenWords(source) : null;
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

    /** Adds one character. Spaces in a row become one. Direction marks, and what lies before the last character, are ignored. */
    void add(char c, int start, int end) {
        int last = text.length() - 1;
        if (start < position() || isDirectionMark(c)) {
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

    /**
     * Adds a break that the writer chose, and not the width of a page. A sentence may run on over it, but no name:
     * "I met Anna⏎Peter Lund was there" is cut in two, unless "Anna Peter" stands elsewhere in the text.
     */
    void addLineBreak(int start, int end) {
        addBreak(start, end);
        if (!isParagraphEmpty()) {
            lineBreaks.set(starts[text.length() - 1]);
        }
    }

    /** Takes back the space and the hyphen at the end of a line, so that the word before them goes on. */
    void resumeWord() {
        while (!isParagraphEmpty() && " -\u2010¬".indexOf(text.charAt(text.length() - 1)) >= 0) {
            text.setLength(text.length() - 1);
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

    /** Ends the open paragraph, if it has any text, and leaves its block open, as a cell leaves its row. */
    void endParagraph(String speaker) {
        dropMarks();
        if (!isParagraphEmpty() && text.charAt(text.length() - 1) == ' ') {
            text.setLength(text.length() - 1);
        }
        if (isParagraphEmpty()) {
            return;
        }
        int start = paragraphStart;
        for (int i = start; i < text.length() && !lineBreaks.isEmpty(); i++) {
            if (text.charAt(i) == ' ' && lineBreaks.get(starts[i]) && partsNames(start, i)) {
                text.setCharAt(i, '\n');
                paragraphs.add(new Turn(speaker, start, i));
                start = i + 1;
            }
        }
        paragraphs.add(new Turn(speaker, start, text.length()));
        append('\n', position(), position());
        append('\n', position(), position());
        paragraphStart = text.length();
    }

    /** Ends the open paragraph and its block, if that has any prose. The block takes at least the given stretch. */
    void endBlock(Block block) {
        endParagraph(block.speaker());
        if (isBlockEmpty()) {
            return;
        }
        if (block.kind() == Block.Kind.HEADING || block.kind() == Block.Kind.TITLE) {
            // Links and tables of contents repeat a heading's words.
            lock(starts[blockStart], position());
        }
        outline.add(block.at(Math.min(block.start(), starts[blockStart]), Math.max(block.end(), position())));
        blockStart = text.length();
    }

    /**
     * Takes speakers' labels out of prose that has all been read. Each speaker goes on to the next label, and says the
     * paragraphs between, but no heading, row or block quote.
     *
     * @param labels their stretches of {@link #text}, in order
     */
    void takeOutLabels(List<Turn> labels) {
        String before = text.toString();
        int[] from = starts.clone();
        int[] to = ends.clone();
        List<Turn> labelled = List.copyOf(paragraphs);
        text.setLength(0);
        paragraphs.clear();
        paragraphStart = 0;
        int next = 0;
        Turn label = new Turn("", 0, 0);
        for (Turn paragraph : labelled) {
            boolean spoken = outline.isParagraphAt(from[paragraph.start()]);
            for (int i = paragraph.start(); i < paragraph.end(); i++) {
                if (next < labels.size() && labels.get(next).start() <= i) {
                    endParagraph(label.speaker());
                    label = labels.get(next++);
                }
                if (i >= label.end() && !(isParagraphEmpty() && before.charAt(i) == ' ')) {
                    append(before.charAt(i), from[i], to[i]);
                }
            }
            endParagraph(spoken ? label.speaker() : "");
        }
        blockStart = text.length();
    }

    boolean isInParagraphBlock(int index) {
        return outline.isParagraphAt(starts[index]);
    }

    /** Whether the space at an index stands for the end of a line. */
    boolean partsLines(int index) {
        return lineBreaks.get(starts[index]) || holdsLineEnd(index);
    }

    boolean isBlockEmpty() {
        return text.length() == blockStart;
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

    Outline outline() {
        return outline;
    }

    /** What the reader was unsure of, for it to add to. */
    List<String> warnings() {
        return warnings;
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
        return Bisection.first(text.length(), at -> offsets[at] > offset);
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

    /** Drops citation marks and soft hyphens, and joins broken words. Markup may stand inside those, so it is done on the prose. */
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
        for (int i = paragraph.indexOf(SOFT_HYPHEN, 1); i >= 0; i = paragraph.indexOf(SOFT_HYPHEN, i + 1)) {
            dropped.set(i);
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
        return holdsLineEnd(paragraphStart + inParagraph);
    }

    private boolean holdsLineEnd(int index) {
        return IntStream.range(starts[index], starts[index + 1])
                .anyMatch(at -> "\r\n\f".indexOf(source.charAt(at)) >= 0);
    }

    /** Whether the space at an index stands between two capitalised words that are not known to be one name. */
    private boolean partsNames(int lineStart, int space) {
        Matcher before = WORD_AT_END.matcher(text).region(Math.max(lineStart, space - 42), space);
        Matcher after = WORD_AT_START.matcher(text).region(space + 1, text.length());
        if (!after.lookingAt() || after.group().equals("I") || !before.find() || Forms.isTitle(before.group() + ".")) {
            return false;
        }
        if (wordPairs == null) {
            wordPairs = WORD_PAIR
                    .matcher(source)
                    .results()
                    .map(pair -> pair.group(1))
                    .collect(Collectors.toSet());
        }
        return !wordPairs.contains(before.group() + " " + after.group());
    }

    /** Whether a character only says in which direction the text runs, or is a stray byte-order mark. */
    static boolean isDirectionMark(int c) {
        return c >= 0x200e
                && (c <= 0x200f || (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069) || c == 0xfeff);
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || c == 0x85 || c == 0x2028 || c == 0x2029;
    }
}
