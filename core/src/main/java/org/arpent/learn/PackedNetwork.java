package org.arpent.learn;

import java.util.Arrays;

/** A trained network, whose weights are whole numbers of one common unit, so that they can be {@link PackedRows}. Immutable. */
final class PackedNetwork implements Network {
    private final FeatureTable index;
    private final int width;
    private final float unit;

    /** A row of zeros, for the features that have none, then the others. */
    private final PackedRows rows;

    PackedNetwork(Weights weights) {
        index = weights.index();
        width = weights.width();
        unit = commonUnit(weights);
        rows = new PackedRows(1 + weights.size(), width);
        for (int row = 0; row < weights.size(); row++) {
            pack(weights, row);
        }
    }

    /** The finest unit of any row, which most rows have and so keep exactly, unless the largest weights would not fit. */
    private static float commonUnit(Weights weights) {
        float finest = Float.MAX_VALUE;
        float coarsest = 0;
        for (int row = 0; row < weights.size(); row++) {
            finest = Math.min(finest, weights.unit(row));
            coarsest = Math.max(coarsest, weights.unit(row));
        }
        return Math.max(finest, coarsest * -Byte.MIN_VALUE / PackedRows.LARGEST);
    }

    private void pack(Weights weights, int row) {
        for (int k = 0; k < width; k++) {
            rows.set(1 + row, k, (int) Math.rint(weights.get(row, k) / unit));
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public void addInputs(Features features, float[] hidden) {
        int[] found = features.in(index);
        for (int from = 0; from < features.size(); from += PackedRows.AT_ONCE) {
            long[] sum = rows.sum(found, from, features.size());
            for (int k = 0; k < width; k += PackedRows.LANES) {
                long lanes = sum[k / PackedRows.LANES];
                hidden[k] += unit * PackedRows.lane(lanes, 0);
                hidden[k + 1] += unit * PackedRows.lane(lanes, 1);
                hidden[k + 2] += unit * PackedRows.lane(lanes, 2);
                hidden[k + 3] += unit * PackedRows.lane(lanes, 3);
            }
        }
    }

    @Override
    public void sumOutputs(Features features, float[] output) {
        Arrays.fill(output, 0);
        addInputs(features, output);
    }
}
