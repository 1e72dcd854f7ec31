package org.arpent.prose;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arpent.document.Document;
import org.arpent.document.Turn;
import org.arpent.io.Resources;
import org.arpent.syntax.segment.Paragraphs;

/** Reads plain text as people have it: with words broken at line ends, citation marks, and _italics_ or *stars*. */
final class PlainProse {
    private static final int LONGEST_HALF = 40;

    /** A hyphen that ends a line within a word, unless it waits for another word: "pre- and post-war". */
    private static final Pattern BREAK = Pattern.compile("[-\u2010\u00ad](?<=[\\p{L}\\p{M}].)\\h*+(?:\\r\\n?|\\n)\\h*+"
            + "(?!(?:and|or|to|et|ou) \\p{L}++-)(?=(\\p{L}[\\p{L}\\p{M}]{0,40}+))");

    /** A pair of marks around at most a long sentence, with no blank line between them. */
    private static final Pattern EMPHASIS =
            Pattern.compile("(?=[_*])(?<![\\p{L}\\p{N}_*])(_|\\*{1,3}+)(?=[\\p{L}\\p{N}\"“‘'«])"
                    + "([^_*]{1,600}+)(?<=\\S)\\1(?![\\p{N}_*]|\\p{L}{2})");

    private static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)\\h*+\\R");
    private static final Pattern COMPOUND = Pattern.compile("(?<!\\p{L})\\p{L}++-\\p{L}++");

    private PlainProse() {}

    static boolean hasMarks(String text) {
        return BREAK.matcher(text).find()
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
        joinBrokenWords(source, marks, prose);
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

    /** Marks the line end in each broken word, and its hyphen too unless the word is a compound. */
    private static void joinBrokenWords(String source, BitSet marks, MappedText prose) {
        Matcher broken = BREAK.matcher(source);
        if (!broken.find()) {
            return;
        }
        Set<String> compounds = COMPOUND.matcher(source)
                .results()
                .map(compound -> compound.group().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        do {
            int start = broken.start();
            while (start > Math.max(0, broken.start() - LONGEST_HALF) && Character.isLetter(source.charAt(start - 1))) {
                start--;
            }
            boolean hard = source.charAt(broken.start()) != '\u00ad'
                    && isCompound(source.substring(start, broken.start()), broken.group(1), compounds);
            marks.set(broken.start() + (hard ? 1 : 0), broken.end());
            prose.lock(start, broken.end(1));
        } while (broken.find());
    }

    /** A compound shows itself by a capital after the hyphen, by its use elsewhere, or by one of its halves. */
    private static boolean isCompound(String left, String right, Set<String> compounds) {
        String first = left.toLowerCase(Locale.ROOT) + "-";
        String second = right.toLowerCase(Locale.ROOT);
        return (Character.isUpperCase(right.charAt(0)) && !left.equals(left.toUpperCase(Locale.ROOT)))
                || compounds.contains(first + second)
                || Halves.LIST.contains(first)
                || Halves.LIST.contains("-" + second);
    }

    /** Read only when a text has a broken word. */
    private static final class Halves {
        static final Set<String> LIST = Set.copyOf(Resources.lines(PlainProse.class, "compound-halves.txt"));
    }
}
