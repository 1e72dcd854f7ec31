package org.arpent.documents.pdf;

import java.util.ArrayList;
import java.util.List;
import org.arpent.documents.layout.Superscripts;
import org.arpent.documents.pdf.PrintedPassage.Kind;

/** Finds the headings, paragraphs, code, table rows and footnotes of one page. */
final class PageLayout {
    private static final int LONGEST_HEADING = 200;

    /** Two columns of prose also stand side by side, but a cell is seldom longer than this. */
    private static final int MOST_LINES_IN_CELL = 12;

    private PageLayout() {}

    /** In the order of reading. */
    static List<PrintedPassage> passages(Page page, Typography type) {
        List<List<Paragraph>> rows = rows(Paragraph.of(Columns.inReadingOrder(page.lines()), type));
        List<PrintedPassage> passages = new ArrayList<>();
        for (int r = 0; r < rows.size(); r++) {
            List<Paragraph> row = rows.get(r);
            boolean tabled = (r > 0 && rows.get(r - 1).size() > 1)
                    || (r + 1 < rows.size() && rows.get(r + 1).size() > 1)
                    || row.stream().allMatch(cell -> cell.lines().size() == 1);
            if ((row.size() > 1 && tabled) || row.get(0).hasLeader()) {
                passages.add(new PrintedPassage(Kind.ROW, page.number(), row));
            } else {
                row.forEach(cell -> passages.add(new PrintedPassage(kind(cell, type), page.number(), List.of(cell))));
            }
        }
        markNotes(passages, type);
        return passages;
    }

    /** Gathers the paragraphs that follow one another from left to right. */
    private static List<List<Paragraph>> rows(List<Paragraph> paragraphs) {
        List<List<Paragraph>> rows = new ArrayList<>();
        Paragraph last = null;
        for (Paragraph next : paragraphs) {
            if (last == null || !isBeside(last, next)) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(next);
            last = next;
        }
        return rows;
    }

    private static boolean isBeside(Paragraph cell, Paragraph next) {
        return next.first().left() > cell.right()
                && next.first().top() < cell.last().bottom()
                && next.last().bottom() > cell.first().top()
                && Math.max(cell.lines().size(), next.lines().size()) <= MOST_LINES_IN_CELL;
    }

    private static Kind kind(Paragraph paragraph, Typography type) {
        if (isHeading(paragraph, type)) {
            return Kind.HEADING;
        }
        return paragraph.lines().stream().allMatch(type::isCode) ? Kind.CODE : Kind.PARAGRAPH;
    }

    /** A few words in larger type, or in bold where they are no sentence. */
    private static boolean isHeading(Paragraph paragraph, Typography type) {
        PrintedLine first = paragraph.first();
        String end = paragraph.last().text();
        if (paragraph.lines().size() > 3
                || paragraph.characters() > LONGEST_HEADING
                || first.hasBullet()
                || first.text().chars().filter(Character::isLetter).count() < 2) {
            return false;
        }
        boolean sentence = ".,;:".indexOf(end.charAt(end.length() - 1)) >= 0;
        boolean bold = !type.bold() && paragraph.lines().stream().allMatch(line -> line.bold() && !type.isCode(line));
        return first.size() > (sentence ? 1.3f : first.hasLabel() ? 1.06f : 1.12f) * type.size()
                || (bold && !sentence && !type.isSmall(first) && !first.startsInLowerCase());
    }

    /** A footnote opens with a mark, and has no body below it. What follows it in the same size is part of the notes. */
    private static void markNotes(List<PrintedPassage> passages, Typography type) {
        int end = passages.size();
        for (int i = passages.size() - 1; i >= 0; i--) {
            PrintedLine first = passages.get(i).paragraph().first();
            PrintedLine next =
                    i + 1 < passages.size() ? passages.get(i + 1).paragraph().first() : first;
            if (next.baseline() < first.top() && next.left() > first.left()) {
                // The next passage is at the top of another column.
                end = i + 1;
            }
            boolean marked =
                    Superscripts.opening(first.text(), type.isSmall(first)).isPresent();
            if (marked && end > i && i > 0 && passages.get(i).kind() != Kind.HEADING) {
                for (int note = i; note < end; note++) {
                    passages.set(
                            note,
                            new PrintedPassage(
                                    Kind.NOTE,
                                    passages.get(note).page(),
                                    passages.get(note).cells()));
                }
                end = i;
            } else if (!type.isSmall(first)) {
                end = -1;
            }
        }
    }
}
