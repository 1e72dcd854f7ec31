package org.arpent.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * The averaged perceptron (Collins 2002), for single decisions or sequences of them. The caller decodes with
 * {@link #current()} and says what to reward and to penalise. All is in integers, so the result is the same on any
 * machine. Not thread-safe.
 */
public final class Perceptron {
    /** What one update adds to a weight. Averages are rounded to integers, so this sets their precision. */
    public static final int STEP = 2;

    private final Classifier current;
    private long time = 1;

    /** A hash table of triples: feature and class, the weight, and the sum of its changes times their dates. */
    private long[] history = new long[3 * 1024];

    private int size;

    public Perceptron(int classes) {
        current = new Classifier(classes, 1024);
    }

    /** The examples in a new random order, for one pass. */
    public static <T> List<T> shuffled(List<T> examples, Random random) {
        List<T> order = new ArrayList<>(examples);
        Collections.shuffle(order, random);
        return order;
    }

    /** The weights as they stand, which follow the updates. */
    public Classifier current() {
        return current;
    }

    /** Ends an example: the current weights count once more in the average. */
    public void tick() {
        time++;
    }

    /** Rewards a class for these features if {@code sign} is 1, or penalises it if -1. */
    public void update(Conjunctions active, int label, int sign) {
        int[] fetched = active.scratch();
        for (int i = 0; i < active.size(); i++) {
            // These reads only bring the entries into the cache, all at once instead of one by one.
            fetched[i] = (int) history[home(key(active.get(i), label))];
        }
        for (int i = 0; i < active.size(); i++) {
            int change = current.add(active.get(i), label, sign * STEP);
            long key = key(active.get(i), label);
            int at = find(key);
            history[at + 1] += change;
            history[at + 2] += change * (time - 1);
            if (history[at] == 0) {
                history[at] = key;
                growIfFull();
            }
        }
    }

    private static long key(int feature, int label) {
        return ((long) feature << 32) | label;
    }

    private int home(long key) {
        return 3 * (int) ((((key * 0x9e3779b97f4a7c15L) >>> 32) * (history.length / 3)) >>> 32);
    }

    private int find(long key) {
        int at = home(key);
        while (history[at] != 0 && history[at] != key) {
            at = at + 3 == history.length ? 0 : at + 3;
        }
        return at;
    }

    private void growIfFull() {
        if (4L * ++size > history.length) {
            long[] old = history;
            history = new long[3 * (old.length / 2)];
            for (int at = 0; at < old.length; at += 3) {
                if (old[at] != 0) {
                    System.arraycopy(old, at, history, find(old[at]), 3);
                }
            }
        }
    }

    /**
     * The mean of the weights over time. A feature is kept if one of its weights reaches {@code threshold}, and then
     * with those that reach half of it.
     */
    public Classifier average(int threshold) {
        long[] keys = new long[size];
        int count = 0;
        for (int at = 0; at < history.length; at += 3) {
            if (2 * Math.abs(mean(at)) >= Math.max(1, threshold)) {
                keys[count++] = history[at];
            }
        }
        Arrays.sort(keys, 0, count);
        int kept = 0;
        int features = 0;
        for (int from = 0, to = 0; from < count; from = to) {
            int largest = 0;
            for (; to < count && keys[to] >>> 32 == keys[from] >>> 32; to++) {
                largest = Math.max(largest, Math.abs(mean(find(keys[to]))));
            }
            if (largest >= threshold) {
                System.arraycopy(keys, from, keys, kept, to - from);
                kept += to - from;
                features++;
            }
        }
        Classifier average = new Classifier(current.classes(), features);
        for (int i = 0; i < kept; i++) {
            average.add((int) (keys[i] >>> 32), (int) keys[i], mean(find(keys[i])));
        }
        return average;
    }

    private int mean(int at) {
        return (int) Math.rint(history[at + 1] - (double) history[at + 2] / time);
    }
}
