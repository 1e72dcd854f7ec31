package org.arpent.learn;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.arpent.support.Lazy;
import org.jspecify.annotations.Nullable;

/**
 * A row of weights for each of a set of hashed features. Immutable. Weights are rounded on creation exactly as they
 * are stored, so that a model answers the same before and after it is saved.
 */
public final class Weights {
    private static final int STEPS = 127;
    private static final int SCALES_PER_OCTAVE = 4;

    private final int[] features;
    private final int width;
    // A weight is its byte times 2^(scale / 4), with one scale for each row.
    private final byte[] scales;
    private final byte[] steps;
    /** The number of each feature's row, plus one. A table of width 1 seldom needs it. */
    private final Lazy<FeatureTable> index;

    /** For a width of 1, the bits of each feature's weight, so that a feature costs one memory access. */
    private final @Nullable FeatureTable scalars;

    private static final float[] UNITS = new float[256];

    static {
        for (int scale = Byte.MIN_VALUE; scale <= Byte.MAX_VALUE; scale++) {
            UNITS[scale & 0xff] = (float) StrictMath.pow(2, (double) scale / SCALES_PER_OCTAVE);
        }
    }

    private Weights(int[] features, int width, byte[] scales, byte[] steps) {
        this.features = features;
        this.width = width;
        this.scales = scales;
        this.steps = steps;
        index = new Lazy<>(() -> FeatureTable.ofPlaces(features));
        // Rows are written in rising order, which already shows that no feature has two.
        if (!isRising(features) && index().size() != features.length) {
            throw new IllegalArgumentException("a feature has two rows of weights");
        }
        scalars = width == 1 ? FeatureTable.of(features, row -> Float.floatToIntBits(get(row, 0))) : null;
    }

    private static boolean isRising(int[] features) {
        for (int i = 1; i < features.length; i++) {
            if (features[i - 1] >= features[i]) {
                return false;
            }
        }
        return true;
    }

    /**
     * Rounds the given rows.
     *
     * @param resolution the smallest difference worth storing; a row with nothing so large is left out
     */
    public static Weights of(int[] features, int width, IntFunction<float[]> rowOfFeature, float resolution) {
        int[] kept = IntStream.of(features)
                .filter(feature -> largest(rowOfFeature.apply(feature)) >= resolution)
                .sorted()
                .toArray();
        byte[] scales = new byte[kept.length];
        byte[] steps = new byte[kept.length * width];
        for (int i = 0; i < kept.length; i++) {
            float[] row = rowOfFeature.apply(kept[i]);
            double unit = Math.max(largest(row) / STEPS, Math.max(resolution / 2, 1e-9));
            scales[i] = (byte) Math.ceil(SCALES_PER_OCTAVE * StrictMath.log(unit) / StrictMath.log(2));
            for (int k = 0; k < width; k++) {
                steps[i * width + k] = (byte) Math.round(row[k] / UNITS[scales[i] & 0xff]);
            }
        }
        return new Weights(kept, width, scales, steps);
    }

    /** A table with no rows. */
    public static Weights empty(int width) {
        return new Weights(new int[0], width, new byte[0], new byte[0]);
    }

    /** The sum of some tables of one width, each times its factor. A row that a table lacks counts as zeros. */
    public static Weights weightedSum(List<Weights> tables, IntToDoubleFunction factor, float resolution) {
        int width = tables.get(0).width;
        FeatureIndex all = new FeatureIndex(tables.get(0).size());
        tables.forEach(table -> IntStream.of(table.features).forEach(all::add));
        float[][] sums = new float[all.size()][width];
        for (int i = 0; i < tables.size(); i++) {
            Weights table = tables.get(i);
            for (int row = 0; row < table.size(); row++) {
                table.addRow(row, (float) factor.applyAsDouble(i), sums[all.find(table.features[row])]);
            }
        }
        return of(all.features(), width, feature -> sums[all.find(feature)], resolution);
    }

    /** The table that lies a share of the way from this one to another: this at 0, and that at 1. */
    public Weights towards(Weights other, double share, float resolution) {
        return weightedSum(List.of(this, other), table -> table == 0 ? 1 - share : share, resolution);
    }

    /** A table of these columns, in this order. Where -1 stands, the column is of zeros. */
    public Weights columns(int[] columns) {
        byte[] chosen = new byte[features.length * columns.length];
        for (int at = 0; at < chosen.length; at++) {
            int column = columns[at % columns.length];
            chosen[at] = column < 0 ? 0 : steps[at / columns.length * width + column];
        }
        return new Weights(features, columns.length, scales, chosen);
    }

    private static float largest(float[] row) {
        float largest = 0;
        for (float weight : row) {
            largest = Math.max(largest, Math.abs(weight));
        }
        return largest;
    }

    public int width() {
        return width;
    }

    public int size() {
        return features.length;
    }

    /** The number of the feature's row, or {@link FeatureIndex#ABSENT}. */
    public int find(int feature) {
        return index().get(feature) - 1;
    }

    public float get(int row, int column) {
        return steps[row * width + column] * unit(row);
    }

    /** A row's weights are whole multiples of this, up to 127 times. */
    float unit(int row) {
        return UNITS[scales[row] & 0xff];
    }

    int feature(int row) {
        return features[row];
    }

    float[] row(int row) {
        float[] weights = new float[width];
        addRow(row, 1, weights);
        return weights;
    }

    private void addRow(int row, float factor, float[] sum) {
        float unit = factor * unit(row);
        for (int k = 0; k < width; k++) {
            sum[k] += steps[row * width + k] * unit;
        }
    }

    FeatureTable index() {
        return index.get();
    }

    /** The sum of the features' rows. */
    public float[] sum(Features active) {
        if (scalars != null) {
            int[] weights = active.in(scalars);
            float sum = 0;
            for (int i = 0; i < active.size(); i++) {
                sum += Float.intBitsToFloat(weights[i]);
            }
            return new float[] {sum};
        }
        float[] sum = new float[width];
        int[] rows = active.in(index());
        for (int i = 0; i < active.size(); i++) {
            if (rows[i] > 0) {
                addRow(rows[i] - 1, 1, sum);
            }
        }
        return sum;
    }

    /** Big-endian: the numbers of rows and columns, the features, a scale for each row, then the rows. */
    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(8 + 5 * features.length + steps.length);
        out.putInt(features.length).putInt(width);
        Arrays.stream(features).forEach(out::putInt);
        return out.put(scales).put(steps).array();
    }

    /** The inverse of {@link #toBytes}; throws {@link IllegalArgumentException} on anything else. */
    public static Weights read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int rows = bytes.length < 8 ? -1 : in.getInt();
        int width = bytes.length < 8 ? -1 : in.getInt();
        if (rows < 0 || width < 1 || width > Short.MAX_VALUE || in.remaining() != rows * (5L + width)) {
            throw new IllegalArgumentException("a table of weights has the wrong size");
        }
        int[] features = new int[rows];
        byte[] scales = new byte[rows];
        byte[] steps = new byte[rows * width];
        in.asIntBuffer().get(features);
        in.position(8 + 4 * rows).get(scales).get(steps);
        return new Weights(features, width, scales, steps);
    }
}
