package org.arpent.documents.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.arpent.documents.layout.Superscripts;

/**
 * Lines of one column that are read as one: a paragraph, a heading, a cell, a note or a block of code.
 *
 * @param margin where the lines around its last one end
 */
record Paragraph(List<PrintedLine> lines, float margin) {
    /** The dots that lead to a page number, in a table of contents or an index. */
    static final Pattern LEADER = Pattern.compile(" ?(?<!\\. ?)(?:\\. ?){4,}+(?=[\\divx, –-]*$)");

    /** How many lines on each side tell where a column ends. */
    private static final int NEIGHBOURS = 5;

    /** Cuts lines into paragraphs, by their spacing, indentation, type and punctuation. */
    static List<Paragraph> of(List<PrintedLine> lines, Typography type) {
        List<Paragraph> paragraphs = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < lines.size(); i++) {
            Paragraph open = new Paragraph(lines.subList(start, i + 1), margin(lines, i));
            if (i + 1 == lines.size() || !open.takes(lines.get(i + 1), type)) {
                paragraphs.add(open);
                start = i + 1;
            }
        }
        return paragraphs;
    }

    PrintedLine first() {
        return lines.get(0);
    }

    PrintedLine last() {
        return lines.get(lines.size() - 1);
    }

    float right() {
        return (float) lines.stream().mapToDouble(PrintedLine::right).max().orElseThrow();
    }

    int characters() {
        return lines.stream().mapToInt(line -> line.text().length()).sum();
    }

    boolean hasLeader() {
        String text = last().text();
        return (text.contains(". .") || text.contains("...."))
                && LEADER.matcher(text).find();
    }

    /** Whether its last line was wrapped: the first word of this one would not have fitted on it. */
    boolean wrapsTo(PrintedLine next) {
        return margin - last().right() < next.firstWordWidth() + 1.5f * next.size();
    }

    /** Whether a line opens a new item of a list. A dash or a number may also begin a line in mid-sentence. */
    boolean isEndedByItem(PrintedLine next) {
        boolean closed = last().endsSentence() || last().text().endsWith(";") || !wrapsTo(next);
        return next.hasBullet() || (next.hasLabel() && (closed || first().hasLabel()));
    }

    private boolean takes(PrintedLine next, Typography type) {
        PrintedLine last = last();
        float distance = next.baseline() - last.baseline();
        float leading = Math.max(type.leading(last.size()), 1.2f * last.size());
        if (distance < 0.5f * last.size() || distance > 2.2f * leading || hasLeader() || !isAbove(next)) {
            return false;
        }
        if (type.isCode(first()) && type.isCode(last) && (type.isCode(next) || !runsOn(next))) {
            return type.isCode(next);
        }
        // A title is often broken early, and its lines set far apart.
        boolean title = last.size() > 1.3f * type.size();
        boolean close = distance < (title ? 1.9f * last.size() : 1.15f * leading);
        return (close && last.endsInWord()) || takesProse(next, type, close, title);
    }

    /** {@code close} tells whether the next line is at the usual distance. */
    private boolean takesProse(PrintedLine next, Typography type, boolean close, boolean title) {
        PrintedLine last = last();
        boolean code = type.isCode(last) || type.isCode(next);
        boolean alike = last.hasSize(next.size()) || (code && close && Math.abs(last.size() / next.size() - 1) < 0.2f);
        if (!alike || isEndedByItem(next) || opensNote(next, type)) {
            return false;
        }
        if (runsOn(next) && !type.isCode(next)) {
            return wrapsTo(next) || (close && last.bold() == next.bold() && (indent(next) < 1 || isHanging()));
        }
        return close && ((title && !next.hasLabel()) || isOneText(next, type));
    }

    /** For a line at the usual distance, when no sentence plainly runs on to it. */
    private boolean isOneText(PrintedLine next, Typography type) {
        PrintedLine last = last();
        if ((last.bold() && first().bold() && !next.bold()) || (!last.bold() && next.bold() && last.endsSentence())) {
            return false;
        }
        if (!last.endsSentence()) {
            // Text that was wrapped by counting characters may leave room for a word.
            boolean nearlyFull = last.right() - first().left() > 0.8f * (margin - first().left());
            return wrapsTo(next) || (nearlyFull && last.text().length() > 30 && !type.isCode(next));
        }
        boolean shifted = lines.size() == 1 ? indent(next) > 0.6f && !isHanging() : Math.abs(indent(next)) > 0.6f;
        return wrapsTo(next) && !shifted && !type.isCode(next);
    }

    /** Whether it is the first line of an item, whose other lines are indented. */
    private boolean isHanging() {
        return lines.size() == 1 && (first().hasBullet() || first().hasLabel());
    }

    private boolean runsOn(PrintedLine next) {
        return !last().endsSentence()
                && next.startsInLowerCase()
                && (lines.size() == 1 || !last().monospaced() || wrapsTo(next));
    }

    private boolean opensNote(PrintedLine next, Typography type) {
        return Superscripts.opening(next.text(), type.isSmall(next)).isPresent()
                && (last().endsSentence()
                        || !wrapsTo(next)
                        || !Character.isDigit(next.text().charAt(0)));
    }

    /** A short last line may end before an indented first line begins. */
    private boolean isAbove(PrintedLine next) {
        boolean ending = next.endsSentence() && last().width() > next.width();
        float reach = ending || (last().monospaced() && next.monospaced()) ? 4 * next.size() : 0;
        return next.left() < last().right() + (last().monospaced() ? reach : 0) && next.right() > last().left() - reach;
    }

    /** In ems, from the last line. */
    private float indent(PrintedLine next) {
        return (next.left() - last().left()) / next.size();
    }

    /** The furthest that the lines around one reach, in its column. Larger type and code keep other margins. */
    private static float margin(List<PrintedLine> lines, int index) {
        PrintedLine line = lines.get(index);
        float margin = line.right();
        for (int step = -1; step <= 1; step += 2) {
            for (int i = index + step; i >= 0 && i < lines.size() && Math.abs(i - index) <= NEIGHBOURS; i += step) {
                PrintedLine other = lines.get(i);
                float distance = step * (other.baseline() - lines.get(i - step).baseline());
                if (distance < 0.5f * line.size() || distance > 4 * line.size()) {
                    break;
                }
                boolean alike = other.size() < 1.1f * line.size() && (line.monospaced() || !other.monospaced());
                margin = alike ? Math.max(margin, other.right()) : margin;
            }
        }
        return margin;
    }
}
