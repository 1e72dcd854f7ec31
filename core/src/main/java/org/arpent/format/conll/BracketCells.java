package org.arpent.format.conll;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.document.Span;

/** The brackets to write on each word, in the order in which they nest. */
public final class BracketCells {
    private record Bracket(Span range, String text) {}

    private static final Comparator<Bracket> OUTER_FIRST = Comparator.comparing(Bracket::range);

    private final Map<Integer, List<Bracket>> byPosition = new HashMap<>();

    /** Adds {@code (opening} and {@code closing)}, or {@code (opening)} for a range of one word. */
    public void add(Span range, String opening, String closing) {
        if (range.size() == 1) {
            put(range.start(), new Bracket(range, "(" + opening + ")"));
        } else {
            put(range.start(), new Bracket(range, "(" + opening));
            put(range.end() - 1, new Bracket(range, closing + ")"));
        }
    }

    /** Where mentions both end and begin, those that end come first. */
    public String at(int position, String separator) {
        List<Bracket> brackets = byPosition.get(position);
        if (brackets == null) {
            return "";
        }
        brackets.sort(OUTER_FIRST);
        List<String> closing = new ArrayList<>();
        List<String> opening = new ArrayList<>();
        boolean staysOpen = false;
        for (Bracket bracket : brackets) {
            if (bracket.range().start() < position) {
                closing.add(0, bracket.text());
            } else {
                opening.add(bracket.text());
                staysOpen |= bracket.range().size() > 1;
            }
        }
        opening.addAll(staysOpen ? 0 : opening.size(), closing);
        return String.join(separator, opening);
    }

    private void put(int position, Bracket bracket) {
        byPosition.computeIfAbsent(position, key -> new ArrayList<>(2)).add(bracket);
    }
}
