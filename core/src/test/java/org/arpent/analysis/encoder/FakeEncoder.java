package org.arpent.analysis.encoder;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.support.progress.Progress;

/**
 * An encoder in plain Java, with enough signal to learn from. A subword is up to four letters or digits, or any other
 * character. Its vector is drawn from its id and the layer, plus a fifth of the previous subword's. Even heads attend
 * to subwords with the same id, and odd ones to those nearby.
 */
public final class FakeEncoder implements Encoder {
    /** What {@link Provider} answers to. */
    public static final EncoderId ID = new EncoderId("test/fake", "0".repeat(40), "f".repeat(64));

    public static final int DEPTH = 12;

    private static final Pattern SUBWORD = Pattern.compile("[\\p{L}\\p{N}]{1,4}|[^ ]");

    private final int layers;
    private final AtomicInteger windows = new AtomicInteger();

    /** Makes {@link Encoders} open a fake encoder, whatever the name. */
    public static final class Provider implements EncoderProvider {
        @Override
        public Encoder open(String nameOrFolder, int layers, Progress progress) {
            return new FakeEncoder(layers);
        }

        @Override
        public Encoder open(EncoderId id, int layers, Progress progress) {
            return new FakeEncoder(layers);
        }
    }

    public FakeEncoder(int layers) {
        this.layers = Math.min(layers, DEPTH);
    }

    /** How many windows it has run. */
    public int windows() {
        return windows.get();
    }

    @Override
    public EncoderId id() {
        return ID;
    }

    @Override
    public int layers() {
        return layers;
    }

    @Override
    public int width() {
        return 16;
    }

    @Override
    public List<String> vocabulary() {
        throw new UnsupportedOperationException("any four letters are a subword");
    }

    @Override
    public int heads() {
        return 2;
    }

    @Override
    public int positions() {
        return 512;
    }

    @Override
    public int preparation() {
        return 1;
    }

    @Override
    public Subwords split(String text) {
        List<MatchResult> found = SUBWORD.matcher(text).results().toList();
        return new Subwords(
                found.stream()
                        .mapToInt(match -> match.group().hashCode() & Integer.MAX_VALUE)
                        .toArray(),
                found.stream().mapToInt(MatchResult::start).toArray(),
                found.stream().mapToInt(MatchResult::end).toArray());
    }

    @Override
    public void runMixed(int[][] mixtures, LayerReader reader) {
        int[] ids = Stream.of(mixtures)
                .mapToInt(parts -> IntStream.of(parts).sum() / parts.length)
                .toArray();
        windows.incrementAndGet();
        int[] rows = new int[ids.length + 2];
        System.arraycopy(ids, 0, rows, 1, ids.length);
        for (int layer = 0; layer < layers; layer++) {
            reader.read(layer, vectors(rows, layer), attention(rows, layer));
        }
    }

    private FloatBuffer vectors(int[] rows, int layer) {
        float[] vectors = new float[rows.length * width()];
        for (int row = 0; row < rows.length; row++) {
            SplittableRandom random = new SplittableRandom((long) rows[row] * DEPTH + layer);
            for (int at = row * width(); at < (row + 1) * width(); at++) {
                vectors[at] = (float) random.nextDouble(-1, 1) + (row == 0 ? 0 : vectors[at - width()] / 5);
            }
        }
        return FloatBuffer.wrap(vectors);
    }

    private FloatBuffer attention(int[] rows, int layer) {
        FloatBuffer attention = FloatBuffer.allocate(heads() * rows.length * rows.length);
        float[] weights = new float[rows.length];
        for (int head = 0; head < heads(); head++) {
            for (int row = 0; row < rows.length; row++) {
                float sum = 0;
                for (int other = 0; other < rows.length; other++) {
                    float gap = 1 + layer + Math.abs(row - other);
                    weights[other] = head % 2 == 1 ? 1 / (gap * gap) : rows[other] == rows[row] ? 1 : 0.002f;
                    sum += weights[other];
                }
                for (float weight : weights) {
                    attention.put(weight / sum);
                }
            }
        }
        return attention.flip();
    }
}
