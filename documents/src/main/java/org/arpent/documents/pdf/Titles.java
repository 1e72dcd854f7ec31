package org.arpent.documents.pdf;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.arpent.documents.pdf.PrintedPassage.Kind;

/** Finds a PDF's title. The one in its properties is often a file's name or a template's, so the pages must show it. */
final class Titles {
    private static final int OPENING_PAGES = 2;

    private Titles() {}

    /** The stated title if the opening pages print it, else their heading that is larger than any other. */
    static Optional<String> of(String stated, List<PrintedPassage> passages) {
        List<PrintedPassage> opening = passages.stream()
                .takeWhile(passage -> passage.page() < passages.get(0).page() + OPENING_PAGES)
                .toList();
        String printed = opening.stream().map(Titles::text).collect(Collectors.joining());
        if (stated.strip().contains(" ") && letters(printed).contains(letters(stated))) {
            return Optional.of(stated.strip());
        }
        List<PrintedPassage> headings = opening.stream()
                .filter(passage -> passage.kind() == Kind.HEADING)
                .sorted(Comparator.comparingDouble(heading -> -size(heading)))
                .toList();
        return headings.stream()
                .findFirst()
                .filter(largest -> largest.page() == passages.get(0).page())
                .filter(largest -> headings.size() == 1 || size(headings.get(1)) < 0.95 * size(largest))
                .map(Titles::text);
    }

    private static float size(PrintedPassage passage) {
        return passage.paragraph().first().size();
    }

    private static String text(PrintedPassage passage) {
        return passage.paragraph().lines().stream().map(PrintedLine::text).collect(Collectors.joining(" "));
    }

    private static String letters(String text) {
        return text.replaceAll("[^\\p{L}\\p{N}]+", "").toLowerCase(Locale.ROOT);
    }
}
