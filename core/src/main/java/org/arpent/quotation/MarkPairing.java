package org.arpent.quotation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.document.Span;
import org.arpent.text.tree.Parse;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the marks of each paragraph into the outermost quotations. A speech of several paragraphs opens each and closes
 * only the last. A dash opens speech that runs to the next dash or the paragraph's end. For one thread.
 */
final class MarkPairing {
    /** An opening mark with no partner would otherwise swallow the rest of a text that has no paragraphs. */
    private static final int LONGEST_WITHOUT_PARAGRAPHS = 600;

    private static final int MOST_INNER_MARKS = 200;

    private final Parse parse;
    private final boolean paragraphs;
    private final boolean hyphensOpenSpeech;
    private final List<Quote> found = new ArrayList<>();
    private @Nullable Mark open;
    private int depth;
    private boolean leftOpen;
    private boolean resumes;

    private MarkPairing(Parse parse) {
        this.parse = parse;
        paragraphs = DirectSpeech.hasParagraphs(parse);
        hyphensOpenSpeech = hyphensOpenSpeech(parse);
    }

    static List<Quote> of(Parse parse) {
        MarkPairing pairing = new MarkPairing(parse);
        for (int start = 0, end = 0; start < parse.size(); start = end) {
            while (end < parse.size()
                    && parse.paragraph(end) == parse.paragraph(start)
                    && parse.speaker(end).equals(parse.speaker(start))) {
                end = parse.sentenceEnd(end);
            }
            pairing.readParagraph(start, end);
        }
        return pairing.found;
    }

    /** Hyphens open the items of a list too, but few of those ask, exclaim or say "I". */
    private static boolean hyphensOpenSpeech(Parse parse) {
        int lines = 0;
        int spoken = 0;
        for (int start = 0; start < parse.size(); start = parse.sentenceEnd(start)) {
            if (parse.text(start).equals("-") || parse.text(start).equals("–")) {
                lines++;
                boolean lively = IntStream.range(start, parse.sentenceEnd(start))
                        .anyMatch(word -> parse.key(word).equals("?")
                                || parse.key(word).equals("!")
                                || parse.text(word).matches("-(t-)?(il|elle)"));
                spoken += lively ? 1 : 0;
            }
        }
        return spoken > 0 && 4 * spoken >= lines;
    }

    private void readParagraph(int start, int end) {
        List<Mark> marks = Mark.in(parse, start, end);
        boolean continued = leftOpen;
        leftOpen = false;
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            if (open != null && !paragraphs && endWithoutParagraphs(open, mark.word()) < mark.word()) {
                close(endWithoutParagraphs(open, mark.word()));
            }
            if (open != null) {
                readInside(open, mark);
            } else if (opensSpeech(marks, i, start)) {
                begin(mark, continued && mark.word() == start && !mark.isDash());
            } else if (continued && !mark.isSingle() && mark.closes()) {
                // The speech went on without a new mark, as verse does, or with a closing one, as French may.
                begin(new Mark(start, mark.isGuillemet() ? '«' : '“', ' ', ' '), true);
                if (mark.word() > start) {
                    close(mark.word() + 1);
                }
            }
            continued &= mark.isSingle() && open == null;
        }
        if (open != null) {
            leftOpen = !open.isDash();
            close(paragraphs ? end : endWithoutParagraphs(open, end));
        }
    }

    private boolean opensSpeech(List<Mark> marks, int index, int paragraphStart) {
        Mark mark = marks.get(index);
        if (mark.isDash()) {
            return dashOpensSpeech(mark, paragraphStart);
        }
        if (!mark.isSingle()) {
            return !mark.closes() && !Character.isDigit(mark.before());
        }
        boolean spaced = mark.sign() == '\''
                && mark.before() == ' '
                && mark.after() == ' '
                && parse.sentenceStart(mark.word()) == mark.word();
        if (!mark.opens() && !spaced) {
            return false;
        }
        // An elision, as in "'tis", meets another opening mark before any closing one.
        for (Mark next : marks.subList(index + 1, Math.min(marks.size(), index + MOST_INNER_MARKS))) {
            if (next.isSingle() && next.closes()) {
                return true;
            }
            if (next.isSingle()
                    && next.opens()
                    && Character.isUpperCase(next.after())
                    && mark.word() > paragraphStart) {
                return false;
            }
        }
        return mark.word() == paragraphStart
                && (mark.sign() == '‘'
                        || parse.key(endOfParagraph(paragraphStart)).startsWith("'"));
    }

    private boolean dashOpensSpeech(Mark mark, int paragraphStart) {
        boolean plain =
                parse.text(mark.word()).equals("-") || parse.text(mark.word()).equals("–");
        boolean placed = mark.word() == paragraphStart
                || parse.key(mark.word() - 1).equals(":")
                || (!paragraphs && mark.after() == ' ');
        return placed && (hyphensOpenSpeech || !plain) && parse.sentenceEnd(mark.word()) > mark.word() + 1;
    }

    private int endOfParagraph(int start) {
        int end = start;
        while (end < parse.size() && parse.paragraph(end) == parse.paragraph(start)) {
            end = parse.sentenceEnd(end);
        }
        return end;
    }

    private void readInside(Mark opener, Mark mark) {
        boolean french = opener.isDash() || opener.isGuillemet();
        if (mark.isDash()) {
            if (french && depth == 0 && mark.word() > opener.word() + 1) {
                close(mark.word());
                begin(mark, false);
            }
        } else if (mark.isSingle() || opener.isSingle()) {
            if (mark.isSingle() && opener.isSingle() && mark.closes()) {
                close(mark.word() + 1);
            }
        } else if (french == mark.isGuillemet()) {
            readPartner(opener, mark);
        }
    }

    private void readPartner(Mark opener, Mark mark) {
        boolean opens = mark.opens() && opener.sign() != '„';
        if (opens
                && !opener.isDash()
                && depth == 0
                && parse.sentenceStart(mark.word()) == mark.word()
                && mark.word() > opener.word()) {
            close(mark.word());
            begin(mark, true);
        } else if (opens && mark.sign() != '"') {
            depth++;
        } else if (depth > 0) {
            depth--;
        } else {
            close(mark.word() + 1);
        }
    }

    /** Without paragraphs, speech after a dash is taken to end where the past tense resumes. */
    private int endWithoutParagraphs(Mark opener, int limit) {
        int at = parse.sentenceEnd(opener.word());
        while (at < limit && at - opener.word() < LONGEST_WITHOUT_PARAGRAPHS && !(opener.isDash() && isNarration(at))) {
            at = parse.sentenceEnd(at);
        }
        return Math.min(at, limit);
    }

    private boolean isNarration(int sentenceStart) {
        for (int word = sentenceStart; word < parse.sentenceEnd(sentenceStart); word++) {
            if (parse.feature(word, "VerbForm").equals("Fin")) {
                return Incises.isNarrative(parse, word);
            }
        }
        return false;
    }

    private void begin(Mark mark, boolean resumed) {
        open = mark;
        depth = 0;
        resumes = resumed;
    }

    private void close(int end) {
        int start = Math.max(
                open == null ? end : open.word(),
                found.isEmpty() ? 0 : found.get(found.size() - 1).end());
        if (start < end) {
            found.add(new Quote(Span.of(start, end), resumes));
        }
        open = null;
    }
}
