package org.arpent.analysis.encoder;

/**
 * One head's attention between a word and an earlier one, packed in an int. Its weight goes from the first subword of
 * one word to all the subwords of the other. Weights under 1/256 have no entry.
 */
public final class Attention {
    static final float LEAST_WEIGHT = 1f / 256;
    static final int MAX_DISTANCE = (1 << 11) - 1;

    /** The number of channels that an entry can tell apart. */
    public static final int MAX_CHANNELS = 1 << 12;

    private static final int LEAST_BITS = Float.floatToRawIntBits(LEAST_WEIGHT);

    /** Levels are looked up by a weight's exponent and the first 10 bits of its mantissa: a logarithm is too slow. */
    private static final int IGNORED_BITS = 13;

    private static final byte[] LEVELS = levels();

    private Attention() {}

    /** An entry. Entries sort as ints by distance, then channel. */
    public static int of(int distance, int channel, int level) {
        return distance << 20 | channel << 8 | level;
    }

    /** How many words back the earlier word is: at least 1. */
    public static int distance(int entry) {
        return entry >>> 20;
    }

    /** {@code 2 * (layer * heads + head)} if the later word attends to the earlier, and one more if the reverse. */
    public static int channel(int entry) {
        return (entry >>> 8) & (MAX_CHANNELS - 1);
    }

    /** From 0 for a weight of 1/256 to 255 for a weight of 1, linear in the weight's logarithm. */
    public static int level(int entry) {
        return entry & 0xff;
    }

    /** The level of a weight that is at least {@link #LEAST_WEIGHT}. */
    static int levelOf(float weight) {
        int step = (Float.floatToRawIntBits(weight) - LEAST_BITS) >> IGNORED_BITS;
        return LEVELS[Math.min(step, LEVELS.length - 1)] & 0xff;
    }

    private static byte[] levels() {
        byte[] levels = new byte[((Float.floatToRawIntBits(1f) - LEAST_BITS) >> IGNORED_BITS) + 1];
        for (int step = 0; step < levels.length; step++) {
            double weight = Float.intBitsToFloat(LEAST_BITS + (step << IGNORED_BITS));
            levels[step] = (byte) Math.round(255 * (1 - StrictMath.log(weight) / StrictMath.log(LEAST_WEIGHT)));
        }
        return levels;
    }
}
