package org.arpent.partition;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * The sparse table of how many mentions each key entity shares with each response entity, for one document. It is
 * all that a metric sees, so no score can depend on what the mentions are called. Immutable.
 */
public final class Overlap {
    /**
     * Two entities that share a mention. The three counts are equal unless a mention is repeated: the official
     * scorers then look it up in the last entity that holds it.
     *
     * @param key an index into {@link #keySizes()}
     * @param response an index into {@link #responseSizes()}
     * @param shared the distinct mentions that both hold
     * @param fromKey the key entity's mentions that are looked up in the response entity
     * @param fromResponse the response entity's mentions that are looked up in the key entity
     */
    public record Cell(int key, int response, int shared, int fromKey, int fromResponse) {}

    private final Side key;
    private final Side response;
    private final Convention convention;
    private final List<Cell> cells;

    Overlap(Side key, Side response, Convention convention) {
        this.key = key;
        this.response = response;
        this.convention = convention;
        this.cells = tabulate(key, response);
    }

    /** Compares two lists of entities under {@link Convention#CONLL}. Mentions are the same when they are equal. */
    public static <M> Overlap of(List<? extends Collection<M>> key, List<? extends Collection<M>> response) {
        return of(key, response, Convention.CONLL);
    }

    /** Compares two lists of entities. Empty entities are left out. */
    public static <M> Overlap of(
            List<? extends Collection<M>> key, List<? extends Collection<M>> response, Convention convention) {
        Numbering<M> numbering = new Numbering<>();
        List<int[]> keys = numbering.of(key);
        int inKey = numbering.size();
        List<int[]> responses = numbering.of(response);
        if (convention == Convention.CONLL) {
            responses = Numbering.firstCopies(responses, inKey);
        } else {
            keys = Numbering.mergedWithinEntities(keys, numbering.size());
            responses = Numbering.mergedWithinEntities(responses, numbering.size());
        }
        return new Overlap(new Side(keys, numbering.size()), new Side(responses, numbering.size()), convention);
    }

    private static List<Cell> tabulate(Side key, Side response) {
        List<Cell> cells = new ArrayList<>();
        int[][] row = new int[response.sizes().size()][];
        int[] seenIn = new int[key.mentionRange()];
        List<Integer> touched = new ArrayList<>();
        for (int k = 0; k < key.sizes().size(); k++) {
            for (int mention : key.entity(k)) {
                boolean firstCopy = seenIn[mention] != k + 1;
                seenIn[mention] = k + 1;
                for (int r : response.entitiesOf(mention)) {
                    if (row[r] == null) {
                        row[r] = new int[3];
                        touched.add(r);
                    }
                    row[r][0] += firstCopy ? 1 : 0;
                    row[r][1] += response.lastEntityOf(mention) == r ? 1 : 0;
                    row[r][2] += firstCopy && key.lastEntityOf(mention) == k ? 1 : 0;
                }
            }
            for (int r : touched) {
                cells.add(new Cell(k, r, row[r][0], row[r][1], row[r][2]));
                row[r] = null;
            }
            touched.clear();
        }
        return List.copyOf(cells);
    }

    /** Whose rules were followed for repeated mentions. */
    public Convention convention() {
        return convention;
    }

    /** The pairs of entities that share at least one mention, by key entity. */
    public List<Cell> cells() {
        return cells;
    }

    /** How many mentions each key entity holds. */
    public List<Integer> keySizes() {
        return key.sizes();
    }

    /** How many mentions each response entity holds. */
    public List<Integer> responseSizes() {
        return response.sizes();
    }

    /** The sum of {@link #keySizes()}. */
    public int keyMentions() {
        return key.copies();
    }

    /** The sum of {@link #responseSizes()}. */
    public int responseMentions() {
        return response.copies();
    }

    /** The distinct mentions of each side, and of both. */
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

    /** The pairs of mentions that each side puts together, and those that it keeps apart. */
    public Links links() {
        boolean repeats = key.hasRepeats() || response.hasRepeats();
        return convention == Convention.CONLL && repeats ? DistinctLinks.count(key, response) : Links.of(this);
    }
}
