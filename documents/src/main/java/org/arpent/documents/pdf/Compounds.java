package org.arpent.documents.pdf;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.arpent.format.prose.BrokenWords;

/**
 * Finds the compounds that a line end breaks at their own hyphen, as in "dinner-" and "parties". Word processors break
 * no other words unless they are asked to, and {@link BrokenWords} knows only the compounds that a text also has whole.
 */
final class Compounds {
    /** A shorter half, such as "in" or "be", is as often a syllable. */
    private static final int SHORTEST_HALF = 3;

    private Compounds() {}

    /** The judge of a text's broken words. It keeps a hyphen between two of the text's words that it never joins. */
    static BrokenWords in(List<PrintedLine> lines) {
        Set<String> words = new HashSet<>();
        Set<List<String>> breaks = new HashSet<>();
        StringBuilder hyphenated = new StringBuilder();
        String half = "";
        for (PrintedLine line : lines) {
            String text = line.text().toLowerCase(Locale.ROOT);
            String before = half;
            half = "";
            for (int start = 0, end = 0; start < text.length(); start = ++end) {
                while (end < text.length() && Character.isLetter(text.charAt(end))) {
                    end++;
                }
                String word = text.substring(start, end);
                if (start == 0 && !before.isEmpty()) {
                    breaks.add(List.of(before, word));
                } else if (end == text.length() - 1 && line.endsInWord()) {
                    half = word;
                } else if (word.length() >= SHORTEST_HALF) {
                    words.add(word);
                }
            }
            if (text.indexOf('-') >= 0) {
                hyphenated.append(text).append('\n');
            }
        }
        breaks.stream()
                .filter(halves -> words.containsAll(halves) && !words.contains(String.join("", halves)))
                .forEach(halves -> hyphenated.append(String.join("-", halves)).append('\n'));
        return new BrokenWords(hyphenated.toString());
    }
}
