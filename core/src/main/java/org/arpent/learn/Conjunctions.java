package org.arpent.learn;

import java.util.Arrays;
import java.util.Random;

/**
 * The hashed features of one decision, in a buffer that is used again for the next. Each feature is a conjunction of
 * up to four values, and its template is its rank in the buffer. Stored models depend on the exact hashes.
 */
public final class Conjunctions {
    /** Features are positive and below 2 to this power. */
    static final int BITS = 29;

    private int[] features = new int[64];
    private int[] scratch = {};
    private int size;
    private long template;

    /** Empties the buffer. The features that follow are all conjoined with {@code context}. */
    public Conjunctions start(int context) {
        size = 0;
        template = context * 0xd1342543de82ef95L;
        return this;
    }

    public Conjunctions add(int a) {
        return add(a, 0, 0, 0);
    }

    public Conjunctions add(int a, int b) {
        return add(a, b, 0, 0);
    }

    public Conjunctions add(int a, int b, int c) {
        return add(a, b, c, 0);
    }

    public Conjunctions add(int a, int b, int c, int d) {
        template += 0x9e3779b97f4a7c15L;
        long hash = template
                + a * 0xbf58476d1ce4e5b9L
                + b * 0x94d049bb133111ebL
                + c * 0xff51afd7ed558ccdL
                + d * 0xc4ceb9fe1a85ec53L;
        hash = (hash ^ (hash >>> 32)) * 0xd6e8feb86659fd93L;
        return append(Math.max(1, (int) (hash >>> (Long.SIZE - BITS))));
    }

    private Conjunctions append(int feature) {
        if (size == features.length) {
            features = Arrays.copyOf(features, 2 * size);
        }
        features[size++] = feature;
        return this;
    }

    /** Removes each feature with the given chance, so that a learner cannot lean on a few of them. */
    public Conjunctions dropOut(int percent, Random random) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (random.nextInt(100) >= percent) {
                features[kept++] = features[i];
            }
        }
        size = kept;
        return this;
    }

    /** These features, in a buffer of their own. */
    public Conjunctions copy() {
        Conjunctions copy = new Conjunctions();
        copy.features = Arrays.copyOf(features, size + 1);
        copy.size = size;
        copy.template = template;
        return copy;
    }

    /** Room for a value for each feature, in which a classifier works. */
    int[] scratch() {
        if (scratch.length < size) {
            scratch = new int[features.length];
        }
        return scratch;
    }

    /** Each feature's number in a table, valid until the next call. */
    int[] in(FeatureTable table) {
        table.getAll(features, size, scratch());
        return scratch;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return features[index];
    }
}
