package org.arpent.format.prose;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.analysis.syntax.segment.Paragraphs;
import org.arpent.document.Document;
import org.arpent.document.Turn;

/** Reads plain text as people have it: with words broken at line ends, citation marks, and _italics_ or *stars*. */
final class PlainProse {
    /** A hyphen that ends a line between two letters. */
    static final Pattern BROKEN_WORD = Pattern.compile("[-\u2010\u00ad](?<=[\\p{L}\\p{M}].)\\h*+\\R[\\h>]*+\\p{L}");

    /** A pair of marks around at most a long sentence, with no blank line between them. */
    private static final Pattern EMPHASIS =
            Pattern.compile("(?=[_*])(?<![\\p{L}\\p{N}_*])(_|\\*{1,3}+)(?=[\\p{L}\\p{N}\"“‘'«])"
                    + "([^_*]{1,600}+)(?<=\\S)\\1(?![\\p{N}_*]|\\p{L}{2})");

    private static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)\\h*+\\R");

    private PlainProse() {}

    static boolean hasMarks(String text) {
        return BROKEN_WORD.matcher(text).find()
                || (text.indexOf('[') >= 0 && MappedText.CITATION.matcher(text).find())
                || !emphasis(text).isEmpty();
    }

    /** The paragraphs with their speakers. */
    static List<Turn> paragraphs(Document document) {
        return Paragraphs.of(document);
    }

    static MappedText read(Document document) {
        String source = document.text();
        MappedText prose = new MappedText(source);
        BitSet marks = emphasis(source);
        for (Turn paragraph : paragraphs(document)) {
            for (int at = paragraph.start(); at < paragraph.end(); at++) {
                if (!marks.get(at)) {
                    prose.copy(at, at + 1);
                }
            }
            prose.endParagraph(Block.Kind.PARAGRAPH, paragraph.speaker(), paragraph.start(), paragraph.end());
        }
        return prose;
    }

    private static BitSet emphasis(String text) {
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
