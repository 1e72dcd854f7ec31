package org.arpent.format.prose;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.syntax.segment.Paragraphs;
import org.arpent.document.Document;
import org.jspecify.annotations.Nullable;

/**
 * Reads plain text as people have it: with words broken at line ends, citation marks, _italics_ or *stars*, the {@link
 * PrintedPages} of a book, and {@link QuotedMail}.
 */
final class PlainProse {
    /** A pair of marks around at most a long sentence, with no blank line between them. */
    private static final Pattern EMPHASIS =
            Pattern.compile("(?=[_*])(?<![\\p{L}\\p{N}_*])(_|\\*{1,3}+)(?=[\\p{L}\\p{N}\"“‘'«])"
                    + "([^_*]{1,600}+)(?<=\\S)\\1(?![\\p{N}_*]|\\p{L}{2})");

    static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)\\h*+\\R");

    /** Each reply wraps quoted lines anew, so a short one may end in the middle of a sentence: "I asked Marta⏎Keel". */
    private static final Pattern REWRAPPED =
            Pattern.compile("(?=\\s)(?<=\\h\\p{Ll}{1,20}\\h\\p{L}{1,20})\\h*+\\R(?=\\h*+\\p{L})");

    private static final int LONGEST_FIELD = 14;

    private PlainProse() {}

    /** Null if the text is its own prose. */
    static @Nullable MappedText read(Document document) {
        String source = document.text();
        BitSet marks = emphasis(source);
        // Given turns say all that there is to say of who speaks, and may cut the text anywhere.
        boolean whole = document.turns().isEmpty();
        List<Integer> pages = whole ? PrintedPages.starts(source) : List.of();
        MappedText prose = new MappedText(source);
        BitSet margins = pages.isEmpty() ? new BitSet() : PrintedPages.margins(source, pages);
        List<Block> parts = whole && mayBeMail(source)
                ? QuotedMail.parts(source, prose.outline(), margins)
                : List.of(Block.spoken("", 0, source.length()));
        boolean laidOut = !margins.isEmpty() || parts.size() != 1;
        if (!laidOut && marks.isEmpty() && !hasMarks(source)) {
            return null;
        }
        for (int page = 0; page < pages.size(); page++) {
            prose.outline().startPage(pages.get(page), page + 1);
        }
        marks.or(margins);
        List<Block> blocks = laidOut
                ? parts.stream()
                        .flatMap(part -> paragraphs(source, part, margins))
                        .toList()
                : paragraphs(document);
        for (Block block : blocks) {
            if (block.kind().isProse()) {
                IntStream.range(block.start(), block.end())
                        .filter(at -> !marks.get(at))
                        .forEach(at -> prose.copy(at, at + 1));
                prose.endBlock(block);
            } else {
                prose.outline().addVerbatim(block);
            }
        }
        return prose;
    }

    static List<Block> paragraphs(Document document) {
        return Paragraphs.of(document).stream()
                .map(paragraph -> Block.spoken(paragraph.speaker(), paragraph.start(), paragraph.end()))
                .toList();
    }

    /** The paragraphs that a part of a text would have without its margins. */
    private static Stream<Block> paragraphs(String source, Block part, BitSet margins) {
        if (!part.kind().isProse()) {
            return Stream.of(part);
        }
        int[] kept = IntStream.range(part.start(), part.end())
                .filter(at -> !margins.get(at))
                .toArray();
        StringBuilder text = new StringBuilder();
        IntStream.of(kept).forEach(at -> text.append(source.charAt(at)));
        String lines = part.kind() == Block.Kind.QUOTATION
                ? REWRAPPED
                        .matcher(text)
                        .replaceAll(end -> " ".repeat(end.group().length()))
                : text.toString();
        return Paragraphs.of(Document.of("", lines)).stream()
                .map(paragraph -> part.at(kept[paragraph.start()], kept[paragraph.end() - 1] + 1));
    }

    /** Whether a line is quoted, sets off a signature, ends as "ben@example.org wrote:" does, or is a header's second field. */
    private static boolean mayBeMail(String source) {
        boolean afterField = false;
        for (Line line : Line.all(source)) {
            String text = line.in(source);
            int colon = text.indexOf(':');
            boolean field = colon > 0 && colon < LONGEST_FIELD;
            if (text.startsWith(">")
                    || text.equals("--")
                    || (field && afterField)
                    || (colon > 0 && text.contains("@"))) {
                return true;
            }
            afterField = field;
        }
        return false;
    }

    /** Whether a text has anything that a {@link MappedText} leaves out by itself. */
    private static boolean hasMarks(String text) {
        return BrokenWords.AT_LINE_END.matcher(text).find()
                || (text.indexOf('[') >= 0 && MappedText.CITATION.matcher(text).find())
                || text.chars().anyMatch(c -> c == MappedText.SOFT_HYPHEN || MappedText.isDirectionMark(c));
    }

    /** The places of the underscores and stars that mark italics and bold type. */
    static BitSet emphasis(String text) {
        BitSet marks = new BitSet();
        if (text.indexOf('_') >= 0 || text.indexOf('*') >= 0) {
            for (Matcher pair = EMPHASIS.matcher(text); pair.find(); ) {
                if (!BLANK_LINE.matcher(pair.group(2)).find()) {
                    marks.set(pair.start(), pair.start(2));
                    marks.set(pair.end(2), pair.end());
                }
            }
        }
        return marks;
    }
}
