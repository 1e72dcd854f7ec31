package org.arpent.documents.pdf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.arpent.documents.pdf.PrintedPassage.Kind;

/** Follows a paragraph into the next column or page, past the footnotes, tables and figures that lie between. */
final class Continuations {
    /** A page of figures may come between. */
    private static final int MOST_PAGES = 2;

    private static final int MOST_PASSAGES = 200;

    /** Fewer characters than this make a label or an item, and no line of running prose. */
    private static final int SHORT = 25;

    /** Such as "Figure 3:" or "Tableau 2.1 –". */
    private static final Pattern CAPTION = Pattern.compile("\\p{Lu}\\p{L}++\\.? \\d[\\d.-]*(:| [:–—]|\\.) ");

    /** A mark that may end no sentence: a colon, or the stop of "Mr." or "J.". */
    private static final Pattern OPEN_END = Pattern.compile("(\\b\\p{Lu}\\p{Ll}{0,2}\\.|:)$");

    private final List<PrintedPassage> passages;
    private final BitSet taken = new BitSet();

    private Continuations(List<PrintedPassage> passages) {
        this.passages = passages;
    }

    /** Each passage with those that continue it. What lay between them comes after. */
    static List<List<PrintedPassage>> joined(List<PrintedPassage> passages) {
        Continuations all = new Continuations(passages);
        List<List<PrintedPassage>> joined = new ArrayList<>();
        for (int first = 0; first < passages.size(); first = all.taken.nextClearBit(first + 1)) {
            List<PrintedPassage> parts = new ArrayList<>();
            for (OptionalInt at = OptionalInt.of(first); at.isPresent(); at = all.after(at.getAsInt())) {
                parts.add(passages.get(at.getAsInt()));
                all.taken.set(at.getAsInt());
            }
            joined.add(parts);
        }
        return joined;
    }

    private OptionalInt after(int index) {
        PrintedPassage open = passages.get(index);
        PrintedLine last = open.paragraph().last();
        if ((open.kind() != Kind.PARAGRAPH && open.kind() != Kind.NOTE)
                || (last.endsSentence() && !OPEN_END.matcher(last.text()).find())) {
            return OptionalInt.empty();
        }
        boolean turned = false;
        boolean adjacent = true;
        boolean headed = false;
        for (int i = index + 1; i < Math.min(passages.size(), index + MOST_PASSAGES); i++) {
            PrintedPassage next = passages.get(i);
            PrintedLine first = next.paragraph().first();
            turned |= next.page() != open.page() || (first.baseline() < last.bottom() && first.left() > last.right());
            if (next.page() > open.page() + MOST_PAGES) {
                break;
            }
            if (!taken.get(i) && (turned || adjacent) && continues(open, next, turned, headed)) {
                return OptionalInt.of(i);
            }
            // A large bracket or a limit of a formula has a baseline of its own.
            adjacent &= next.paragraph().characters() < 4;
            headed |= next.kind() == Kind.HEADING && open.kind() == Kind.PARAGRAPH;
            if (open.kind() == Kind.PARAGRAPH && !mayInterrupt(next, last)) {
                break;
            }
        }
        return OptionalInt.empty();
    }

    /**
     * @param turned whether the next passage is in another column or on another page
     * @param headed whether a heading lies between them, which may be a figure's
     */
    private static boolean continues(PrintedPassage open, PrintedPassage next, boolean turned, boolean headed) {
        Paragraph before = open.paragraph();
        Paragraph after = next.paragraph();
        PrintedLine first = after.first();
        if (next.kind() != Kind.PARAGRAPH || !first.hasSize(before.last().size()) || before.isEndedByItem(first)) {
            return false;
        }
        boolean wrapped = before.wrapsTo(first) && before.last().text().length() >= SHORT;
        if (first.startsInLowerCase()) {
            return (wrapped && (turned || !before.last().endsSentence()))
                    || (turned && !headed && before.lines().size() > 1);
        }
        boolean indented =
                after.lines().size() > 1 && first.left() - after.lines().get(1).left() > 0.6f * first.size();
        return turned
                && !headed
                && wrapped
                && !before.last().text().endsWith(":")
                && open.kind() == Kind.PARAGRAPH
                && !indented
                && !mayInterrupt(next, before.last());
    }

    /** Whether a passage may stand in the middle of a sentence that is set like this line. */
    private static boolean mayInterrupt(PrintedPassage passage, PrintedLine line) {
        Paragraph paragraph = passage.paragraph();
        PrintedLine first = paragraph.first();
        return switch (passage.kind()) {
            case NOTE, ROW -> true;
            case HEADING -> !first.hasLabel();
            case CODE -> first.size() < 0.94f * line.size();
            case PARAGRAPH ->
                !first.hasSize(line.size())
                        || CAPTION.matcher(first.text()).lookingAt()
                        || (paragraph.characters() < SHORT && !paragraph.last().endsSentence());
        };
    }
}
