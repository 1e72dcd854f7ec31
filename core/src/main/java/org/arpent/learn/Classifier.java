package org.arpent.learn;

import java.util.Arrays;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * A linear multi-class model with small integer weights. Only the {@link Perceptron} that owns one can change it, so a
 * model that was averaged or read is immutable and thread-safe.
 *
 * <p>With up to four classes, a feature's number in the table is their weights, a byte each, so a feature costs one
 * memory access. With more, it points to a row that lists the weights that are set. A model that was read also has its long rows
 * as {@link PackedRows}: they are few, but belong to the commonest features.
 */
public final class Classifier {
    private static final int CLASS_BITS = 13;
    public static final int MAX_CLASSES = 1 << CLASS_BITS;

    private static final int PACKED_CLASSES = 4;
    private static final int MAX_ROW_WEIGHT = Short.MAX_VALUE;

    /** A row is long if it has so many weights, and one for at least one class in so many. */
    private static final int LONG_ROW = 8;

    private final int classes;
    private final FeatureTable table;

    /** Each row is its length, then {@code weight << CLASS_BITS | class} for each weight. Row 0 is empty. */
    private int[] rows = new int[1];

    private int rowsEnd = 1;

    /** A feature that has one of these has {@code ~n} in the table, where n is the number of its row. */
    private PackedRows longRows = new PackedRows(0, 0);

    /** Where each of those is in {@link #rows}. */
    private int[] longRowPlaces = {};

    Classifier(int classes, int expectedFeatures) {
        if (classes < 0 || classes > MAX_CLASSES) {
            throw new IllegalArgumentException("a classifier cannot have " + classes + " classes");
        }
        this.classes = classes;
        this.table = new FeatureTable(expectedFeatures, Conjunctions.BITS);
    }

    public int classes() {
        return classes;
    }

    /** An array that {@link #score} can fill. */
    public int[] newScores() {
        return new int[(classes / PackedRows.LANES + 1) * PackedRows.LANES];
    }

    /** Sets each class's score to the sum of its weights for these features. */
    public void score(Conjunctions active, int[] scores) {
        int[] found = active.in(table);
        if (classes <= PACKED_CLASSES) {
            sumPacked(found, active.size(), scores);
        } else {
            sumRows(found, active.size(), scores);
        }
    }

    private void sumRows(int[] found, int count, int[] scores) {
        // This loop only fetches the rows, all at once instead of one by one.
        for (int i = 0; i < count; i++) {
            scores[0] += rows[found[i] & ~(found[i] >> 31)];
        }
        Arrays.fill(scores, 0);
        int longOnes = 0;
        for (int i = 0; i < count; i++) {
            if (found[i] < 0) {
                found[longOnes++] = ~found[i];
            } else {
                addRow(found[i], scores);
            }
        }
        for (int from = 0; from < longOnes; from += PackedRows.AT_ONCE) {
            long[] sum = longRows.sum(found, from, longOnes);
            for (int label = 0; label < classes; label += PackedRows.LANES) {
                long lanes = sum[label / PackedRows.LANES];
                scores[label] += PackedRows.lane(lanes, 0);
                scores[label + 1] += PackedRows.lane(lanes, 1);
                scores[label + 2] += PackedRows.lane(lanes, 2);
                scores[label + 3] += PackedRows.lane(lanes, 3);
            }
        }
    }

    private void addRow(int row, int[] scores) {
        for (int at = row + 1, last = row + rows[row]; at <= last; at++) {
            scores[rows[at] & (MAX_CLASSES - 1)] += rows[at] >> CLASS_BITS;
        }
    }

    private static void sumPacked(int[] found, int count, int[] scores) {
        int first = 0;
        int second = 0;
        int third = 0;
        int fourth = 0;
        for (int i = 0; i < count; i++) {
            int weights = found[i];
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

    /** Changes a weight, as far as its range allows, and returns the change that was made. */
    int add(int feature, int label, int change) {
        if (classes <= PACKED_CLASSES) {
            int shift = Byte.SIZE * label;
            int weights = table.get(feature);
            int old = (byte) (weights >> shift);
            int weight = clamp(old + change, Byte.MAX_VALUE);
            table.put(feature, (weights & ~(0xff << shift)) | ((weight & 0xff) << shift));
            return weight - old;
        }
        int at = entry(feature, label);
        int old = rows[at] >> CLASS_BITS;
        int weight = clamp(old + change, MAX_ROW_WEIGHT);
        rows[at] = (weight << CLASS_BITS) | label;
        return weight - old;
    }

    private static int clamp(int weight, int limit) {
        return Math.max(-limit, Math.min(limit, weight));
    }

    /** Where a class's weight is in the feature's row. A row has room up to the next power of two, then it moves. */
    private int entry(int feature, int label) {
        int row = table.get(feature);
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
            table.put(feature, moved);
            row = moved;
        }
        return row + ++rows[row];
    }

    /** Writes the features as sorted gaps, then their classes, then the weights: like values compress together. */
    public void write(ByteWriter out) {
        int[] held = table.features();
        ByteWriter gaps = new ByteWriter();
        ByteWriter labels = new ByteWriter();
        ByteWriter weights = new ByteWriter();
        int previous = 0;
        for (int feature : held) {
            gaps.number(feature - previous);
            previous = feature;
            int[] row = row(table.get(feature));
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
            int place = low < 0 ? longRowPlaces[~low] : low;
            return Arrays.copyOfRange(rows, place + 1, place + 1 + rows[place]);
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
        Features withLongRows = new Features();
        for (int i = 0; i < count; i++) {
            int gap = gaps.number();
            ByteReader.require(gap > 0 && gap < (1 << Conjunctions.BITS) - feature, "features out of order");
            feature += gap;
            // Hashes are spread evenly. Features that crowd together would make each look-up a long search.
            probes =
                    (int) Math.max(0, probes + 1 - (((long) gap * FeatureTable.homesFor(count)) >>> Conjunctions.BITS));
            ByteReader.require(probes < 1000, "features are not hashes");
            int number = model.readWeights(labels, weights);
            model.table.put(feature, number);
            if (classes > PACKED_CLASSES && model.isLong(number)) {
                withLongRows.add(feature);
            }
        }
        model.pack(withLongRows);
        return model;
    }

    private boolean isLong(int row) {
        boolean isLong = rows[row] >= LONG_ROW && rows[row] * LONG_ROW >= classes;
        for (int at = row + 1; isLong && at <= row + rows[row]; at++) {
            isLong = Math.abs(rows[at] >> CLASS_BITS) <= PackedRows.LARGEST;
        }
        return isLong;
    }

    private void pack(Features features) {
        longRows = new PackedRows(features.size(), classes);
        longRowPlaces = new int[features.size()];
        for (int i = 0; i < features.size(); i++) {
            longRowPlaces[i] = table.get(features.get(i));
            table.put(features.get(i), ~i);
            for (int entry : row(~i)) {
                longRows.set(i, entry & (MAX_CLASSES - 1), entry >> CLASS_BITS);
            }
        }
    }

    /** Reads a feature's weights, and gives its number for the table. Its row has no room to spare, since a model that was read never changes. */
    private int readWeights(ByteReader labels, ByteReader weights) {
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
        return low;
    }
}
