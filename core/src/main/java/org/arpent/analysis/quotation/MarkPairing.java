package org.arpent.analysis.quotation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.Mark.Kind;
import org.arpent.analysis.quotation.MarkRoles.Role;
import org.arpent.analysis.quotation.MarkRoles.Step;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the marks of each paragraph into the outermost quotations. A speech of several paragraphs opens each and closes
 * only the last. A dash opens speech that runs to the next dash or the paragraph's end. For one thread.
 */
final class MarkPairing {
    /** An opening mark with no partner would otherwise swallow the rest of a text that has no paragraphs. */
    private static final int LONGEST_WITHOUT_PARAGRAPHS = 600;

    /** The most words that true paragraphs have on average. */
    private static final int LONGEST_PARAGRAPHS = 500;

    private final Parse parse;
    private final boolean paragraphs;
    private final boolean hyphensOpenSpeech;
    /** Where speech is mostly set in quotes, a dash between two sentences is only a pause. */
    private final boolean prefersDashes;

    private final List<Quote> found = new ArrayList<>();
    private @Nullable Mark open;
    private int depth;
    private boolean leftOpen;
    private boolean resumes;

    private MarkPairing(Parse parse, List<Step> steps) {
        this.parse = parse;
        paragraphs = hasParagraphs(parse);
        hyphensOpenSpeech = hyphensOpenSpeech(parse);
        prefersDashes = openings(steps, Kind.DASH) >= openings(steps, Kind.DOUBLE) + openings(steps, Kind.SINGLE);
    }

    private static long openings(List<Step> steps, Kind kind) {
        return steps.stream()
                .filter(step -> step.role() == Role.OPENS && step.mark().kind() == kind)
                .count();
    }

    static List<Quote> of(Parse parse, SpeechWords words) {
        List<Span> paragraphs = paragraphs(parse);
        List<Step> steps = steps(parse, words, paragraphs);
        MarkPairing pairing = new MarkPairing(parse, steps);
        int next = 0;
        for (Span paragraph : paragraphs) {
            int first = next;
            while (next < steps.size() && steps.get(next).mark().word() < paragraph.end()) {
                next++;
            }
            pairing.readParagraph(paragraph, steps.subList(first, next));
        }
        return pairing.found;
    }

    static boolean hasParagraphs(Parse parse) {
        int breaks = parse.size() == 0 ? 0 : parse.paragraph(parse.size() - 1);
        return breaks > 0 && parse.size() / (breaks + 1) < LONGEST_PARAGRAPHS;
    }

    /** A change of speaker in a transcript ends a paragraph too. */
    private static List<Span> paragraphs(Parse parse) {
        List<Span> paragraphs = new ArrayList<>();
        for (int start = 0, end = 0; start < parse.size(); start = end) {
            while (end < parse.size()
                    && parse.paragraph(end) == parse.paragraph(start)
                    && parse.speaker(end).equals(parse.speaker(start))) {
                end = parse.sentenceEnd(end);
            }
            paragraphs.add(Span.of(start, end));
        }
        return paragraphs;
    }

    /** What the marks of all kinds do, in order. */
    private static List<Step> steps(Parse parse, SpeechWords words, List<Span> paragraphs) {
        boolean paired = Mark.arePaired(parse);
        List<List<Mark>> marks = paragraphs.stream()
                .map(paragraph -> Mark.in(parse, words, paragraph, paired))
                .toList();
        if (marks.stream().allMatch(List::isEmpty)) {
            return List.of();
        }
        List<Step> steps = new ArrayList<>();
        marks.stream()
                .flatMap(List::stream)
                .filter(mark -> mark.kind() == Kind.DASH)
                .forEach(dash -> steps.add(new Step(dash, Role.OPENS)));
        for (Kind kind : List.of(Kind.GUILLEMET, Kind.DOUBLE, Kind.SINGLE)) {
            steps.addAll(MarkRoles.of(kind, paragraphs, marks));
        }
        steps.sort(Comparator.comparingInt((Step step) -> step.mark().word())
                .thenComparing(step -> step.role() != Role.RUNS_ON));
        return steps;
    }

    /** Hyphens open the items of a list too, but few of those ask, exclaim or say "dit-il". */
    private static boolean hyphensOpenSpeech(Parse parse) {
        int lines = 0;
        int spoken = 0;
        for (int start = 0; start < parse.size(); start = parse.sentenceEnd(start)) {
            if (isHyphen(parse.text(start))) {
                lines++;
                boolean lively = IntStream.range(start, parse.sentenceEnd(start))
                        .anyMatch(word -> parse.key(word).equals("?")
                                || parse.key(word).equals("!")
                                || (parse.tag(word) == Tag.PRON
                                        && parse.text(word).startsWith("-")));
                spoken += lively ? 1 : 0;
            }
        }
        return spoken > 0 && 4 * spoken >= lines;
    }

    private static boolean isHyphen(String word) {
        return (word.startsWith("-") && !word.startsWith("--")) || word.startsWith("–");
    }

    private void readParagraph(Span paragraph, List<Step> steps) {
        boolean continued = leftOpen;
        leftOpen = false;
        for (Step step : steps) {
            Mark mark = step.mark();
            if (open != null && !paragraphs) {
                int end = endWithoutParagraphs(open, mark.word());
                if (end < mark.word()) {
                    close(end);
                }
            }
            if (open != null) {
                readInside(open, step);
            } else if (mark.kind() == Kind.DASH) {
                if (dashOpensSpeech(mark, paragraph.start())) {
                    begin(mark, false);
                }
            } else if (step.role() != Role.CLOSES && (continued || step.role() != Role.RUNS_ON)) {
                begin(mark, continued && mark.word() == paragraph.start());
            }
        }
        if (open != null) {
            leftOpen = open.kind() != Kind.DASH;
            close(paragraphs ? paragraph.end() : endWithoutParagraphs(open, paragraph.end()));
        }
    }

    private boolean dashOpensSpeech(Mark mark, int paragraphStart) {
        boolean placed = mark.word() == paragraphStart
                || parse.key(mark.word() - 1).equals(":")
                || (!paragraphs && prefersDashes && parse.followsSpace(mark.word() + 1));
        // In English, a dash after a colon mostly brings in a list or an explanation.
        boolean bare = parse.sentenceStart(mark.word()) != mark.word() && !parse.isCapitalised(mark.word() + 1);
        return placed
                && !bare
                && (hyphensOpenSpeech || !isHyphen(parse.text(mark.word())))
                && parse.sentenceEnd(mark.word()) > mark.word() + 1;
    }

    private void readInside(Mark opener, Step step) {
        Mark mark = step.mark();
        boolean dashed = opener.kind() == Kind.DASH;
        if (mark.kind() == Kind.DASH) {
            boolean answers = parse.sentenceStart(mark.word()) == mark.word() && mark.word() > opener.word() + 1;
            if (answers && depth == 0 && (dashed || opener.kind() == Kind.GUILLEMET)) {
                close(mark.word());
                begin(mark, false);
            }
        } else if (dashed && mark.word() == opener.word() + 1 && step.role() == Role.OPENS) {
            // Some printers set both, and then the marks tell where the speech ends.
            begin(mark, false);
        } else if (mark.kind() == opener.kind() || (dashed && mark.kind() == Kind.GUILLEMET)) {
            readPartner(step, dashed);
        }
    }

    private void readPartner(Step step, boolean dashed) {
        int word = step.mark().word();
        if (step.role() == Role.CLOSES) {
            if (depth-- == 0) {
                close(word + 1);
            }
        } else if (step.role() == Role.REOPENS && !dashed) {
            close(word);
            begin(step.mark(), parse.sentenceStart(word) == word);
        } else {
            depth = step.role() == Role.OPENS ? depth + 1 : 1;
        }
    }

    /** Without paragraphs, speech after a dash is taken to end where the past tense resumes. */
    private int endWithoutParagraphs(Mark opener, int limit) {
        int at = parse.sentenceEnd(opener.word());
        while (at < limit
                && at - opener.word() < LONGEST_WITHOUT_PARAGRAPHS
                && !(opener.kind() == Kind.DASH && Incises.isNarration(parse, at, parse.sentenceEnd(at)))) {
            at = parse.sentenceEnd(at);
        }
        return Math.min(at, limit);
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
