package org.arpent.partition;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * For one document, the sparse table of how many mentions each key entity shares with each response entity. It is all
 * that a metric sees, so mentions can be any objects with {@code equals} and {@code hashCode}. Immutable.
 *
 * <pre>{@code
 * Overlap overlap = Overlap.of(List.of(Set.of("Lea", "she", "her")), List.of(Set.of("Lea", "she"), Set.of("her")));
 * overlap.responseSizes();  // [2, 1]
 * double f1 = Metrics.LEA.score(overlap).f1();
 * }</pre>
 */
public final class Overlap {
    /**
     * A key entity and a response entity that share at least one mention. The three counts are equal unless a mention
     * is listed twice: the official scorers then assign it to the last entity that holds it.
     *
     * @param key the key entity, as an index into {@link #keySizes()}
     * @param response the response entity, as an index into {@link #responseSizes()}
     * @param shared the number of distinct mentions that both hold
     * @param fromKey the number of the key entity's mentions that are assigned to the response entity
     * @param fromResponse the number of the response entity's mentions that are assigned to the key entity
     */
    public record Cell(int key, int response, int shared, int fromKey, int fromResponse) {}

    private final NumberedEntities key;
    private final NumberedEntities response;
    private final Convention convention;
    private final List<Cell> cells;

    Overlap(NumberedEntities key, NumberedEntities response, Convention convention) {
        this.key = key;
        this.response = response;
        this.convention = convention;
        this.cells = tabulate(key, response);
    }

    /**
     * Compares two lists of entities under {@link Convention#CONLL}.
     *
     * @param <M> the type of a mention; equal objects are the same mention
     * @param key the gold entities, each a collection of mentions
     * @param response the system's entities
     * @return the table of their overlaps. Empty entities are left out
     */
    public static <M> Overlap of(List<? extends Collection<M>> key, List<? extends Collection<M>> response) {
        return of(key, response, Convention.CONLL);
    }

    /**
     * Compares two lists of entities.
     *
     * @param <M> the type of a mention; equal objects are the same mention
     * @param key the gold entities, each a collection of mentions
     * @param response the system's entities
     * @param convention the scorer to follow when a mention is listed twice
     * @return the table of their overlaps. Empty entities are left out
     */
    public static <M> Overlap of(
            List<? extends Collection<M>> key, List<? extends Collection<M>> response, Convention convention) {
        MentionNumbering<M> numbering = new MentionNumbering<>();
        List<int[]> keys = numbering.of(key);
        int inKey = numbering.size();
        List<int[]> responses = numbering.of(response);
        if (convention == Convention.CONLL) {
            responses = MentionNumbering.firstCopies(responses, inKey);
        } else {
            keys = MentionNumbering.mergedWithinEntities(keys, numbering.size());
            responses = MentionNumbering.mergedWithinEntities(responses, numbering.size());
        }
        return new Overlap(
                new NumberedEntities(keys, numbering.size()),
                new NumberedEntities(responses, numbering.size()),
                convention);
    }

    private static List<Cell> tabulate(NumberedEntities key, NumberedEntities response) {
        List<Cell> cells = new ArrayList<>();
        Cell[] row = new Cell[response.sizes().size()];
        int[] seenIn = new int[key.mentionRange()];
        List<Integer> touched = new ArrayList<>();
        for (int k = 0; k < key.sizes().size(); k++) {
            for (int mention : key.entity(k)) {
                boolean firstCopy = seenIn[mention] != k + 1;
                seenIn[mention] = k + 1;
                for (int r : response.entitiesOf(mention)) {
                    if (row[r] == null) {
                        row[r] = new Cell(k, r, 0, 0, 0);
                        touched.add(r);
                    }
                    int shared = row[r].shared() + (firstCopy ? 1 : 0);
                    int fromKey = row[r].fromKey() + (response.lastEntityOf(mention) == r ? 1 : 0);
                    int fromResponse = row[r].fromResponse() + (firstCopy && key.lastEntityOf(mention) == k ? 1 : 0);
                    row[r] = new Cell(k, r, shared, fromKey, fromResponse);
                }
            }
            for (int r : touched) {
                cells.add(row[r]);
                row[r] = null;
            }
            touched.clear();
        }
        return List.copyOf(cells);
    }

    /** {@return the scorer whose rules were followed for repeated mentions} */
    public Convention convention() {
        return convention;
    }

    /** {@return the pairs of entities that share at least one mention, ordered by key entity} */
    public List<Cell> cells() {
        return cells;
    }

    /** {@return the number of mentions in each key entity} */
    public List<Integer> keySizes() {
        return key.sizes();
    }

    /** {@return the number of mentions in each response entity} */
    public List<Integer> responseSizes() {
        return response.sizes();
    }

    /** {@return the sum of {@link #keySizes()}} */
    public int keyMentions() {
        return key.copies();
    }

    /** {@return the sum of {@link #responseSizes()}} */
    public int responseMentions() {
        return response.copies();
    }

    /** {@return the number of distinct mentions in the key, in the response and in both} */
    public Agreement mentions() {
        int inKey = 0;
        int inResponse = 0;
        int inBoth = 0;
        for (int mention = 0; mention < key.mentionRange(); mention++) {
            inKey += key.holds(mention) ? 1 : 0;
            inResponse += response.holds(mention) ? 1 : 0;
            inBoth += key.holds(mention) && response.holds(mention) ? 1 : 0;
        }
        return new Agreement(inKey, inResponse, inBoth);
    }

    /** {@return the number of coreference links and non-coreference links in the key, in the response and in both} */
    public Links links() {
        boolean repeats = key.hasRepeats() || response.hasRepeats();
        return convention == Convention.CONLL && repeats ? DistinctLinks.count(key, response) : Links.of(this);
    }
}
