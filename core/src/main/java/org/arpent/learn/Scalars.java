package org.arpent.learn;

/** Weights of width 1, laid out so that a feature costs one memory access. Immutable. */
final class Scalars {
    // Open addressing. A slot holds the feature in its high half and its weight in its low half; no weight is 0.
    private final long[] slots;
    private final int shift;

    Scalars(int[] features, Weights weights) {
        slots = new long[Integer.highestOneBit(Math.max(4, features.length)) * 4];
        shift = Integer.numberOfLeadingZeros(slots.length - 1);
        for (int row = 0; row < features.length; row++) {
            float weight = weights.get(row, 0);
            if (weight != 0) {
                slots[find(features[row])] =
                        ((long) features[row] << 32) | (Float.floatToIntBits(weight) & 0xffffffffL);
            }
        }
    }

    private int home(int feature) {
        return (feature * 0x9e3779b9) >>> shift;
    }

    private int find(int feature) {
        int slot = home(feature);
        while (slots[slot] != 0 && (int) (slots[slot] >> 32) != feature) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    float sum(Features active) {
        // The first loop has no branch, so its waits for memory overlap.
        long[] found = active.scratch();
        for (int i = 0; i < active.size(); i++) {
            found[i] = slots[home(active.get(i))];
        }
        float sum = 0;
        for (int i = 0; i < active.size(); i++) {
            boolean settled = found[i] == 0 || (int) (found[i] >> 32) == active.get(i);
            sum += Float.intBitsToFloat((int) (settled ? found[i] : slots[find(active.get(i))]));
        }
        return sum;
    }
}
