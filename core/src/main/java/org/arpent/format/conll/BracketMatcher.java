package org.arpent.format.conll;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.Source;
import org.arpent.support.io.Excerpt;

/**
 * Pairs the opening and closing brackets of one document, and gathers its mentions into chains.
 *
 * @param <T> what an opening bracket says of its mention
 */
public final class BracketMatcher<T> {
    /** A bracket that waits for its match. */
    public record Open<T>(String label, int position, int line, T value) {}

    private final Source source;
    private final Map<String, Deque<Open<T>>> open = new HashMap<>();
    private final Map<String, List<Markable>> chains = new LinkedHashMap<>();
    private int depth;

    public BracketMatcher(Source source) {
        this.source = source;
    }

    /** The mentions of an entity so far. The first call fixes the entity's place among the chains. */
    public List<Markable> chain(String id) {
        return chains.computeIfAbsent(id, key -> new ArrayList<>(2));
    }

    public void open(String label, int position, int line, T value) {
        source.checkNesting(++depth, label, line);
        open.computeIfAbsent(label, key -> new ArrayDeque<>(2)).push(new Open<>(label, position, line, value));
    }

    public boolean isOpen(String label) {
        return open.containsKey(label);
    }

    /** Closes the latest open bracket with this label. */
    public Open<T> close(String label, int line) {
        Deque<Open<T>> stack = open.get(label);
        if (stack == null) {
            throw source.error(
                    line, "a mention of entity " + Excerpt.bare(label) + " is closed here but was never opened");
        }
        if (stack.size() == 1) {
            open.remove(label);
        }
        depth--;
        return stack.pop();
    }

    public List<Chain> finish() {
        Optional<Open<T>> unclosed =
                open.values().stream().map(Deque::getLast).min(Comparator.comparingInt(Open::line));
        if (unclosed.isPresent()) {
            throw source.error(
                    unclosed.get().line(),
                    "a mention of entity " + Excerpt.bare(unclosed.get().label()) + " is opened here but never closed");
        }
        List<Chain> finished = new ArrayList<>(chains.size());
        chains.forEach((id, mentions) -> finished.add(DocumentBuilder.inTextOrder(id, mentions)));
        return finished;
    }
}
