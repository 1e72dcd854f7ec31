package org.arpent.learn;

import java.util.Arrays;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * A linear multi-class model with small integer weights. Only the {@link Perceptron} that owns one can change it, so a
 * model that was averaged or read is immutable and thread-safe.
 *
 * <p>A slot of the hash table holds a feature in its high half. With up to four classes the low half holds their
 * weights, so a feature costs one memory access. With more, it points to a row that lists the weights that are set.
 */
public final class Classifier {
    private static final int CLASS_BITS = 13;
    public static final int MAX_CLASSES = 1 << CLASS_BITS;

    private static final int PACKED_CLASSES = 4;
    private static final int MAX_ROW_WEIGHT = Short.MAX_VALUE;

    private final int classes;
    private long[] slots;
    private int features;

    /** Each row is its length, then {@code weight << CLASS_BITS | class} for each weight. Row 0 is empty. */
    private int[] rows = new int[1];

    private int rowsEnd = 1;

    Classifier(int classes, int expectedFeatures) {
        if (classes < 0 || classes > MAX_CLASSES) {
            throw new IllegalArgumentException("a classifier cannot have " + classes + " classes");
        }
        this.classes = classes;
        this.slots = new long[expectedFeatures * 5 / 2 + 16];
    }

    public int classes() {
        return classes;
    }

    /** An array that {@link #score} can fill. */
    public int[] newScores() {
        return new int[Math.max(classes, PACKED_CLASSES)];
    }

    /** Sets each class's score to the sum of its weights for these features. */
    public void score(Conjunctions active, int[] scores) {
        if (classes <= PACKED_CLASSES) {
            scorePacked(active, scores);
            return;
        }
        long[] found = lookUp(active);
        int[] entries = rows;
        for (int i = 0; i < active.size(); i++) {
            int row = (int) found[i];
            found[i] = ((long) (row + entries[row]) << 32) | row;
        }
        Arrays.fill(scores, 0);
        for (int i = 0; i < active.size(); i++) {
            for (int at = (int) found[i] + 1, last = (int) (found[i] >>> 32); at <= last; at++) {
                int entry = entries[at];
                scores[entry & (MAX_CLASSES - 1)] += entry >> CLASS_BITS;
            }
        }
    }

    /** What each feature's slot holds. The first loop has no branch, so its waits for memory overlap. */
    private long[] lookUp(Conjunctions active) {
        long[] found = active.scratch();
        for (int i = 0; i < active.size(); i++) {
            found[i] = slots[home(active.get(i))];
        }
        for (int i = 0; i < active.size(); i++) {
            if (!isEmptyOr(found[i], active.get(i))) {
                found[i] = slots[find(active.get(i))];
            }
        }
        return found;
    }

    private void scorePacked(Conjunctions active, int[] scores) {
        long[] found = lookUp(active);
        int first = 0;
        int second = 0;
        int third = 0;
        int fourth = 0;
        for (int i = 0; i < active.size(); i++) {
            int weights = (int) found[i];
            first += (byte) weights;
            second += (byte) (weights >> 8);
            third += (byte) (weights >> 16);
            fourth += weights >> 24;
        }
        scores[0] = first;
        scores[1] = second;
        scores[2] = third;
        scores[3] = fourth;
    }

    /** Where the search for a feature starts. Slots are roughly in the order of their features. */
    private int home(int feature) {
        return (int) (((long) feature * slots.length) >>> Conjunctions.BITS);
    }

    /** One test for both cases, which the processor predicts far better than two. */
    private static boolean isEmptyOr(long slot, int feature) {
        long held = slot >>> 32;
        return held * (held - feature) == 0;
    }

    /** The slot of a feature, or the empty slot where it would go. */
    private int find(int feature) {
        int slot = home(feature);
        while (!isEmptyOr(slots[slot], feature)) {
            slot = slot + 1 == slots.length ? 0 : slot + 1;
        }
        return slot;
    }

    /** Changes a weight, as far as its range allows, and returns the change that was made. */
    int add(int feature, int label, int change) {
        int slot = claim(feature);
        if (classes <= PACKED_CLASSES) {
            int shift = Byte.SIZE * label;
            int old = (byte) (slots[slot] >> shift);
            int weight = clamp(old + change, Byte.MAX_VALUE);
            slots[slot] = (slots[slot] & ~(0xffL << shift)) | ((weight & 0xffL) << shift);
            return weight - old;
        }
        int at = entry(slot, label);
        int old = rows[at] >> CLASS_BITS;
        int weight = clamp(old + change, MAX_ROW_WEIGHT);
        rows[at] = (weight << CLASS_BITS) | label;
        return weight - old;
    }

    private static int clamp(int weight, int limit) {
        return Math.max(-limit, Math.min(limit, weight));
    }

    private int claim(int feature) {
        int slot = find(feature);
        if (slots[slot] != 0) {
            return slot;
        }
        if (2 * ++features > slots.length) {
            long[] old = slots;
            slots = new long[2 * old.length];
            for (long held : old) {
                if (held != 0) {
                    slots[find((int) (held >>> 32))] = held;
                }
            }
            slot = find(feature);
        }
        slots[slot] = (long) feature << 32;
        return slot;
    }

    /** Where a class's weight is in the slot's row. A row has room up to the next power of two, then it moves. */
    private int entry(int slot, int label) {
        int row = (int) slots[slot];
        int length = rows[row];
        for (int at = row + 1; at <= row + length; at++) {
            if ((rows[at] & (MAX_CLASSES - 1)) == label) {
                return at;
            }
        }
        if (Integer.bitCount(length) <= 1) {
            int moved = row > 0 && row + length + 1 == rowsEnd ? row : rowsEnd;
            rowsEnd = moved + 1 + Math.max(1, 2 * length);
            if (rowsEnd > rows.length) {
                rows = Arrays.copyOf(rows, rowsEnd * 5 / 4);
            }
            System.arraycopy(rows, row, rows, moved, length + 1);
            slots[slot] += moved - row;
            row = moved;
        }
        return row + ++rows[row];
    }

    /** Writes the features as sorted gaps, then their classes, then the weights: like values compress together. */
    public void write(ByteWriter out) {
        long[] held = Arrays.stream(slots).filter(slot -> slot != 0).sorted().toArray();
        ByteWriter gaps = new ByteWriter();
        ByteWriter labels = new ByteWriter();
        ByteWriter weights = new ByteWriter();
        int previous = 0;
        for (long slot : held) {
            gaps.number((int) (slot >>> 32) - previous);
            previous = (int) (slot >>> 32);
            int[] row = row((int) slot);
            labels.number(row.length);
            for (int entry : row) {
                labels.number(entry & (MAX_CLASSES - 1));
                weights.signed(entry >> CLASS_BITS);
            }
        }
        out.number(classes).number(held.length).section(gaps).section(labels).section(weights);
    }

    private int[] row(int low) {
        if (classes > PACKED_CLASSES) {
            return Arrays.copyOfRange(rows, low + 1, low + 1 + rows[low]);
        }
        int[] row = new int[classes];
        int length = 0;
        for (int label = 0; label < classes; label++) {
            int weight = (byte) (low >> (Byte.SIZE * label));
            if (weight != 0) {
                row[length++] = (weight << CLASS_BITS) | label;
            }
        }
        return Arrays.copyOf(row, length);
    }

    /** Reads what {@link #write} wrote, which must be a model of so many classes. */
    public static Classifier read(ByteReader in, int classes) {
        ByteReader.require(in.number() == classes, "wrong number of classes");
        int count = in.count();
        Classifier model = new Classifier(classes, count);
        ByteReader gaps = in.section();
        ByteReader labels = in.section();
        ByteReader weights = in.section();
        // Each element of a row comes from one byte or more of the labels.
        model.rows = new int[1 + (classes > PACKED_CLASSES ? labels.remaining() : 0)];
        int feature = 0;
        int probes = 0;
        for (int i = 0; i < count; i++) {
            int gap = gaps.number();
            ByteReader.require(gap > 0 && gap < (1 << Conjunctions.BITS) - feature, "features out of order");
            feature += gap;
            // Hashes are spread evenly. Features that crowd together would make each look-up a long search.
            probes = (int) Math.max(0, probes + 1 - (((long) gap * model.slots.length) >>> Conjunctions.BITS));
            ByteReader.require(probes < 1000, "features are not hashes");
            model.readWeights(feature, labels, weights);
        }
        return model;
    }

    /** Enters a new feature. Its row has no room to spare, since a model that was read never changes. */
    private void readWeights(int feature, ByteReader labels, ByteReader weights) {
        int length = labels.number();
        ByteReader.require(length <= classes && length <= labels.remaining(), "too many weights");
        int low = 0;
        if (classes > PACKED_CLASSES) {
            low = rowsEnd;
            rows[rowsEnd++] = length;
        }
        for (int i = 0; i < length; i++) {
            int label = labels.number();
            ByteReader.require(label < classes, "unknown class");
            if (classes > PACKED_CLASSES) {
                rows[rowsEnd++] = (weights.signed() << CLASS_BITS) | label;
            } else {
                low |= (weights.signed() & 0xff) << (Byte.SIZE * label);
            }
        }
        slots[find(feature)] = ((long) feature << 32) | (low & 0xffffffffL);
    }
}
