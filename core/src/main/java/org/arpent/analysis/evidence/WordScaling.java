package org.arpent.analysis.evidence;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.EncodedText;
import org.arpent.analysis.encoder.EncodedWindow;
import org.arpent.learn.Vectors;
import org.arpent.support.binary.ByteReader;

/**
 * Standardises each dimension of each of an encoder's layers. A few dimensions of a transformer are a hundred times as
 * large as the others, and would drown them.
 *
 * @param means by layer, then dimension
 * @param factors the inverses of the standard deviations
 */
public record WordScaling(float[][] means, float[][] factors) {
    private static final int SAMPLED_WINDOWS_PER_TEXT = 4;
    private static final int SAMPLED_TEXTS = 40;
    private static final int GROUPS = 2;

    /** Measures the means and deviations on a sample of the texts. */
    public static WordScaling measure(List<EncodedText> texts) {
        List<float[][]> words = new ArrayList<>();
        for (int i = 0; i < texts.size(); i += 1 + texts.size() / SAMPLED_TEXTS) {
            AtomicInteger windows = new AtomicInteger();
            texts.get(i).forEach(window -> {
                if (windows.incrementAndGet() <= SAMPLED_WINDOWS_PER_TEXT) {
                    IntStream.range(0, window.vectors().length)
                            .filter(word -> word % 4 == 0)
                            .forEach(word -> words.add(window.vectors()[word]));
                }
            });
        }
        int layers = words.get(0).length;
        int width = words.get(0)[0].length;
        float[][] means = new float[layers][width];
        float[][] factors = new float[layers][width];
        for (int layer = 0; layer < layers; layer++) {
            float[] variance = new float[width];
            for (float[][] word : words) {
                Vectors.addScaled(word[layer], 1f / words.size(), means[layer]);
            }
            for (float[][] word : words) {
                float[] deviation = word[layer].clone();
                Vectors.addScaled(means[layer], -1, deviation);
                Vectors.addProduct(deviation, deviation, variance);
            }
            for (int k = 0; k < width; k++) {
                factors[layer][k] = 1 / (float) Math.sqrt(variance[k] / words.size() + 1e-6);
            }
        }
        return new WordScaling(means, factors);
    }

    /** The encoder's dimensions. */
    public int width() {
        return means[0].length;
    }

    /** The length of {@link WordVector#values}. */
    public int values() {
        return groups() * width();
    }

    private int groups() {
        return groups(means.length);
    }

    /** Into how many means so many layers are gathered. */
    static int groups(int layers) {
        return Math.min(GROUPS, layers);
    }

    /** The vectors of a window's own words. */
    public WordVector[] apply(EncodedWindow window) {
        return Stream.of(window.vectors()).map(this::apply).toArray(WordVector[]::new);
    }

    private WordVector apply(float[][] layers) {
        if (layers.length != means.length || layers[0].length != width()) {
            throw new IllegalArgumentException("the encoder's vectors are not of the size that the model learned from");
        }
        byte[] values = new byte[values()];
        long[][] signs = new long[layers.length][];
        for (int group = 0; group < groups(); group++) {
            int from = group * layers.length / groups();
            int to = (group + 1) * layers.length / groups();
            float[] sum = new float[width()];
            for (int layer = from; layer < to; layer++) {
                float[] deviation = layers[layer].clone();
                Vectors.addScaled(means[layer], -1, deviation);
                Vectors.addProduct(deviation, factors[layer], sum);
                signs[layer] = WordVector.signsOf(deviation);
            }
            float toSteps = 1 / (WordVector.STEP * (to - from));
            for (int k = 0; k < sum.length; k++) {
                values[group * sum.length + k] = (byte) Math.max(-127, Math.min(127, Math.round(sum[k] * toSteps)));
            }
        }
        return new WordVector(values, signs);
    }

    /** Big-endian: the numbers of layers and dimensions, then each layer's means and factors. */
    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(8 + 8 * means.length * width())
                .putInt(means.length)
                .putInt(width());
        var numbers = out.asFloatBuffer();
        IntStream.range(0, means.length)
                .forEach(layer -> numbers.put(means[layer]).put(factors[layer]));
        return out.array();
    }

    /** The inverse of {@link #toBytes}; throws {@link IllegalArgumentException} on anything else. */
    public static WordScaling read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int layers = bytes.length < 8 ? 0 : in.getInt();
        int width = bytes.length < 8 ? 0 : in.getInt();
        ByteReader.require(
                layers > 0 && width > 0 && in.remaining() / 8.0 == (long) layers * width,
                "the scaling of words has the wrong size");
        var numbers = in.asFloatBuffer();
        ByteReader.require(
                IntStream.range(0, numbers.limit()).allMatch(i -> Float.isFinite(numbers.get(i))),
                "the scaling of words is not a number");
        WordScaling scaling = new WordScaling(new float[layers][width], new float[layers][width]);
        IntStream.range(0, layers)
                .forEach(layer -> numbers.get(scaling.means[layer]).get(scaling.factors[layer]));
        return scaling;
    }
}
