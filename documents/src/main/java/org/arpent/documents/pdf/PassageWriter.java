package org.arpent.documents.pdf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arpent.documents.layout.Superscripts;
import org.arpent.documents.layout.Tables;
import org.arpent.documents.pdf.PrintedPassage.Kind;
import org.arpent.format.prose.BrokenWords;
import org.arpent.format.prose.ExtractedText;

/**
 * Spells the passages of a document. Footnotes go to the end of their section, so that no "he" of the body finds a man
 * in a note between two paragraphs.
 */
final class PassageWriter {
    private static final Pattern BULLET = Pattern.compile("^" + PrintedLine.BULLET + " ?");

    /** A line that ends in a dash or in part of an address goes on without a space. */
    private static final Pattern NO_SPACE =
            Pattern.compile("(?<=\\S[—–]|\\d-|\\S--) |(?<=\\S/) (?!\\p{Lu}|http)|(?<=\\w-) (?=\\d)| (?=//\\w)"
                    + "|(?<=[/@][\\w.-]{1,30}\\.|\\w_) (?=[a-z\\d])");

    private static final int LOWEST_LEVEL = 6;

    private final ExtractedText text;
    private final Typography type;
    private final BrokenWords brokenWords;

    /** The sizes of the headings, from the largest. */
    private final List<Integer> headingSizes;

    /** The signs of the footnotes on each page. */
    private final Map<Integer, Set<String>> signs = new HashMap<>();

    private final List<List<PrintedPassage>> waitingNotes = new ArrayList<>();
    private int page;

    private PassageWriter(List<PrintedPassage> passages, Typography type, ExtractedText text) {
        this.text = text;
        this.type = type;
        brokenWords = Compounds.in(passages.stream()
                .flatMap(passage -> passage.cells().stream())
                .flatMap(cell -> cell.lines().stream())
                .toList());
        headingSizes = passages.stream()
                .filter(passage -> passage.kind() == Kind.HEADING)
                .map(PassageWriter::size)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        passages.stream()
                .filter(passage -> passage.kind() == Kind.NOTE)
                .forEach(note -> Superscripts.opening(note.paragraph().first().text(), true)
                        .ifPresent(mark -> signs.computeIfAbsent(note.page(), page -> new HashSet<>())
                                .add(mark.sign())));
    }

    static void write(List<PrintedPassage> passages, Typography type, ExtractedText text) {
        PassageWriter writer = new PassageWriter(passages, type, text);
        List<List<PrintedPassage>> joined = Continuations.joined(passages);
        for (int i = 0; i < joined.size(); i++) {
            PrintedPassage passage = joined.get(i).get(0);
            switch (passage.kind()) {
                case HEADING -> writer.heading(passage);
                case PARAGRAPH -> writer.paragraph(joined.get(i));
                case CODE -> writer.code(passage);
                case ROW ->
                    writer.row(passage, i == 0 || !isOneTable(joined.get(i - 1).get(0), passage));
                case NOTE -> writer.waitingNotes.add(joined.get(i));
            }
        }
        writer.notes();
    }

    private void heading(PrintedPassage heading) {
        notes();
        int level = Math.min(LOWEST_LEVEL, headingSizes.indexOf(size(heading)) + 1);
        turnTo(heading.page()).heading(level, words(List.of(heading)));
    }

    private void notes() {
        waitingNotes.forEach(this::paragraph);
        waitingNotes.clear();
    }

    private void paragraph(List<PrintedPassage> parts) {
        turnTo(parts.get(0).page()).paragraph("", words(parts));
        page = parts.get(parts.size() - 1).page();
    }

    /** Indentation is given back in spaces, at the width of the font's characters. */
    private void code(PrintedPassage code) {
        List<PrintedLine> lines = code.paragraph().lines();
        double left = lines.stream().mapToDouble(PrintedLine::left).min().orElseThrow();
        turnTo(code.page())
                .code(lines.stream()
                        .map(line ->
                                " ".repeat((int) Math.min(80, Math.round((line.left() - left) / (0.55 * line.size()))))
                                        + line.text())
                        .collect(Collectors.joining("\n")));
    }

    private void row(PrintedPassage row, boolean first) {
        List<String> cells = new ArrayList<>();
        for (Paragraph cell : row.cells()) {
            String words = words(List.of(new PrintedPassage(Kind.ROW, row.page(), List.of(cell))));
            cells.addAll(cell.hasLeader() ? List.of(Paragraph.LEADER.split(words)) : List.of(words));
        }
        turnTo(row.page()).row(first && Tables.isHeader(cells), first, cells);
    }

    /** A table goes on over a page, unless its header is there again. */
    private static boolean isOneTable(PrintedPassage last, PrintedPassage row) {
        return last.kind() == Kind.ROW
                && (last.page() == row.page()
                        || (last.cells().size() == row.cells().size()
                                && !row.paragraph().first().bold()));
    }

    /** The lines as one text, with broken words whole and a form feed for each page that is turned. */
    private String words(List<PrintedPassage> parts) {
        StringBuilder spaced = new StringBuilder();
        BitSet lineEnds = new BitSet();
        BitSet dropped = new BitSet();
        Map<Integer, Integer> turns = new HashMap<>();
        int at = parts.get(0).page();
        for (PrintedPassage part : parts) {
            turns.put(spaced.length(), part.page() - at);
            at = part.page();
            for (PrintedLine line : part.paragraph().lines()) {
                String words = spaced.isEmpty() ? withoutOpeningMark(line, part.kind()) : line.text();
                words = Superscripts.withoutMarks(words, signs.getOrDefault(at, Set.of()));
                lineEnds.set(spaced.append(words).length());
                spaced.append(' ');
            }
        }
        brokenWords.join(spaced.toString(), lineEnds::get, dropped);
        Matcher tight = NO_SPACE.matcher(spaced).useTransparentBounds(true);
        lineEnds.stream().filter(end -> tight.region(end, end + 1).matches()).forEach(dropped::set);
        StringBuilder words = new StringBuilder();
        for (int i = dropped.nextClearBit(0); i < spaced.length() - 1; i = dropped.nextClearBit(i + 1)) {
            if (parts.size() > 1) {
                words.append("\f".repeat(turns.getOrDefault(i, 0)));
            }
            words.append(spaced.charAt(i));
        }
        return words.toString();
    }

    private String withoutOpeningMark(PrintedLine line, Kind kind) {
        return kind == Kind.NOTE
                ? line.text()
                        .substring(Superscripts.opening(line.text(), type.isSmall(line))
                                .map(Superscripts.Mark::length)
                                .orElse(0))
                : BULLET.matcher(line.text()).replaceFirst("");
    }

    private ExtractedText turnTo(int number) {
        if (number != page) {
            page = number;
            text.page(number);
        }
        return text;
    }

    private static int size(PrintedPassage heading) {
        return Math.round(heading.paragraph().first().size());
    }
}
