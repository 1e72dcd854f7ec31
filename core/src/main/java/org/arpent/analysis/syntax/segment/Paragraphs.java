package org.arpent.analysis.syntax.segment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.arpent.analysis.syntax.token.Forms;
import org.arpent.document.Document;
import org.arpent.document.Turn;
import org.arpent.language.Language;

/** Finds the paragraphs of a text, by telling hard line breaks from those that only wrap a long line. */
public final class Paragraphs {
    /** The widths at which text gets wrapped. */
    private static final int NARROWEST = 36;

    private static final int WIDEST = 140;

    /** A line's width is compared with that of this many lines on either side. */
    private static final int NEIGHBOURS = 4;

    private static final String OPENING_QUOTES = "\"'“‘«";
    private static final String CLOSING_QUOTES = "\"'”’»";

    /** Words that end no paragraph, beside the titles that {@link Forms} knows. */
    private static final Set<String> NEVER_LAST =
            Language.wordsOfAll("function-words", "never-last").collect(Collectors.toUnmodifiableSet());

    /** A line that is not blank, without its margins; the width of its left one; and whether a blank line comes before it. */
    private record Line(CharRange stretch, int indent, boolean afterBlank) {}

    private Paragraphs() {}

    public static boolean isSpace(char c) {
        return c <= ' ' || (c >= 0x7f && (c <= 0xa0 || Character.isSpaceChar(c) || c == 0x200b || c == 0xfeff));
    }

    private static boolean isBreak(char c) {
        return c == '\n' || c == '\r' || c == '\f' || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    /** The paragraphs of a document's text, each with its speaker. */
    public static List<Turn> of(Document document) {
        List<Turn> all = new ArrayList<>();
        for (Turn turn : turns(document)) {
            for (CharRange paragraph : paragraphs(document.text(), new CharRange(turn.start(), turn.end()))) {
                all.add(new Turn(turn.speaker(), paragraph.start(), paragraph.end()));
            }
        }
        return all;
    }

    /** The whole text as turns in order. What lies between the given ones has no speaker. */
    static List<Turn> turns(Document document) {
        List<Turn> turns = new ArrayList<>();
        int length = document.text().length();
        int at = 0;
        for (Turn turn : document.turns().stream()
                .sorted(Comparator.comparingInt(Turn::start))
                .toList()) {
            int start = Math.min(length, Math.max(at, turn.start()));
            turns.add(new Turn("", at, start));
            at = Math.min(length, Math.max(start, turn.end()));
            turns.add(new Turn(turn.speaker(), start, at));
        }
        turns.add(new Turn("", at, length));
        return turns;
    }

    /** The paragraphs of a part of a text. A title or a list item counts as one. */
    static List<CharRange> paragraphs(String text, CharRange part) {
        List<Line> lines = lines(text, part);
        List<CharRange> paragraphs = new ArrayList<>();
        for (int first = 0, i = 0; i < lines.size(); i++) {
            if (i + 1 == lines.size() || !continues(text, lines, i)) {
                paragraphs.add(new CharRange(
                        lines.get(first).stretch().start(),
                        lines.get(i).stretch().end()));
                first = i + 1;
            }
        }
        return paragraphs;
    }

    private static List<Line> lines(String text, CharRange part) {
        List<Line> lines = new ArrayList<>();
        int breaks = 0;
        int indent = 0;
        for (int at = part.start(); at < part.end(); ) {
            char c = text.charAt(at);
            if (isSpace(c)) {
                breaks += isBreak(c) && !text.startsWith("\r\n", at) ? 1 : 0;
                indent = isBreak(c) ? 0 : indent + 1;
                at++;
                continue;
            }
            int start = at;
            int end = at;
            for (; at < part.end() && !isBreak(text.charAt(at)); at++) {
                end = isSpace(text.charAt(at)) ? end : at + 1;
            }
            lines.add(new Line(new CharRange(start, end), indent, breaks > 1));
            breaks = 0;
        }
        return lines;
    }

    /** Whether the next line goes on with this one's paragraph. */
    private static boolean continues(String text, List<Line> lines, int index) {
        CharRange line = lines.get(index).stretch();
        Line next = lines.get(index + 1);
        int firstWord = 0;
        while (firstWord < next.stretch().length()
                && !isSpace(text.charAt(next.stretch().start() + firstWord))) {
            firstWord++;
        }
        int width = width(lines, index);
        boolean full = width >= NARROWEST && width <= WIDEST && 100L * (line.length() + 1 + firstWord) > 85L * width;
        char last = text.charAt(line.end() - 1);
        char first = text.charAt(next.stretch().start());
        boolean unfinished = Character.isLowerCase(first) && !SentenceSplitter.isTerminal(last);
        if (next.afterBlank()) {
            return full && unfinished;
        }
        boolean item = firstWord == 1 && "•*-–—".indexOf(first) >= 0 && !Character.isLetterOrDigit(last);
        boolean opens =
                item || (endsSentence(text, line) && (isIndented(text, lines, index + 1) || answers(last, first)));
        return (full && !opens) || unfinished || last == ',' || endsMidPhrase(text, line);
    }

    private static boolean endsSentence(String text, CharRange line) {
        int at = line.end() - 1;
        while (at > line.start() && CLOSING_QUOTES.indexOf(text.charAt(at)) >= 0) {
            at--;
        }
        return SentenceSplitter.isTerminal(text.charAt(at));
    }

    /** Whether one speech ends with a line, and another begins with the next. */
    private static boolean answers(char last, char first) {
        return CLOSING_QUOTES.indexOf(last) >= 0 && OPENING_QUOTES.indexOf(first) >= 0;
    }

    /**
     * Whether a line is set in, as the first of a paragraph is. So are the later lines of a list item, but near those no
     * line goes on with a sentence from further left.
     */
    private static boolean isIndented(String text, List<Line> lines, int index) {
        return lines
                .subList(Math.max(0, index - 2 * NEIGHBOURS), Math.min(lines.size(), index + 2 * NEIGHBOURS))
                .stream()
                .filter(line -> !line.afterBlank()
                        && Character.isLowerCase(text.charAt(line.stretch().start())))
                .anyMatch(line -> line.indent() < lines.get(index).indent());
    }

    /** Whether a line ends in a title such as "Mr.", in an article or the like, or in half of a word. */
    private static boolean endsMidPhrase(String text, CharRange line) {
        int start = line.end();
        while (start > line.start() && !isSpace(text.charAt(start - 1)) && !isOpener(text.charAt(start - 1))) {
            start--;
        }
        String word = text.substring(start, line.end());
        boolean broken = word.length() > 1
                && "-\u2010\u00ad".indexOf(word.charAt(word.length() - 1)) >= 0
                && Character.isLetter(word.charAt(word.length() - 2));
        return broken || Forms.isTitle(word) || Forms.isTitle(word + ".") || NEVER_LAST.contains(word);
    }

    private static boolean isOpener(char c) {
        return "\"“‘«(".indexOf(c) >= 0;
    }

    /** The longest line nearby, within the block that this line and the next are in. */
    private static int width(List<Line> lines, int index) {
        int width = lines.get(index).stretch().length();
        for (int i = index; i > Math.max(0, index - NEIGHBOURS) && !lines.get(i).afterBlank(); i--) {
            width = Math.max(width, lines.get(i - 1).stretch().length());
        }
        for (int i = index + 1; i < Math.min(lines.size(), index + NEIGHBOURS + 1); i++) {
            if (i > index + 1 && lines.get(i).afterBlank()) {
                break;
            }
            width = Math.max(width, lines.get(i).stretch().length());
        }
        return width;
    }
}
