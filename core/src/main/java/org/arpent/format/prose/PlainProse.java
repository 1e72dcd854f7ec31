package org.arpent.format.prose;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.analysis.syntax.segment.Paragraphs;
import org.arpent.document.Document;
import org.arpent.document.Turn;
import org.jspecify.annotations.Nullable;

/** Reads plain text as people have it: with words broken at line ends, citation marks, and _italics_ or *stars*. */
final class PlainProse {
    /** A pair of marks around at most a long sentence, with no blank line between them. */
    private static final Pattern EMPHASIS =
            Pattern.compile("(?=[_*])(?<![\\p{L}\\p{N}_*])(_|\\*{1,3}+)(?=[\\p{L}\\p{N}\"“‘'«])"
                    + "([^_*]{1,600}+)(?<=\\S)\\1(?![\\p{N}_*]|\\p{L}{2})");

    private static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)\\h*+\\R");

    private PlainProse() {}

    /** Null if the text is its own prose. */
    static @Nullable MappedText read(Document document) {
        String source = document.text();
        BitSet marks = emphasis(source);
        if (marks.isEmpty() && !hasMarks(source)) {
            return null;
        }
        MappedText prose = new MappedText(source);
        for (Turn paragraph : Paragraphs.of(document)) {
            for (int at = paragraph.start(); at < paragraph.end(); at++) {
                if (!marks.get(at)) {
                    prose.copy(at, at + 1);
                }
            }
            prose.endBlock(Block.spoken(paragraph.speaker(), paragraph.start(), paragraph.end()));
        }
        return prose;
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
