package org.arpent.onnx;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import org.arpent.support.progress.Interruption;

/**
 * The input of the first layer: for each subword, its vector plus its position's, normalised. The file is rows of
 * little-endian floats: the normalisation's gain and bias, the positions, and the vocabulary. Rows of the vocabulary
 * are read as they are needed, since XLM-R's take 770 MB, and a mapped file would soon make most of them resident.
 */
final class Embeddings implements Closeable {
    static final String FILE = "embeddings.bin";

    private static final String PREFIX = "embeddings.";
    static final String VOCABULARY = PREFIX + "word_embeddings.weight";
    private static final int ROWS_AT_A_TIME = 1024;

    /** What to do about a row that fails its checksum. */
    @FunctionalInterface
    interface Repair {
        /** Has {@link Embeddings#write} write the file again, and returns its checksums. */
        RowChecksums run() throws IOException;
    }

    private final Architecture shape;
    private final Repair repair;
    private final RandomAccessFile file;
    private final float[] gain;
    private final float[] bias;
    private final int subwords;

    /** Guarded by {@link #file}. */
    private RowChecksums checksums;

    Embeddings(Path folder, Architecture shape, RowChecksums checksums, Repair repair) throws IOException {
        this.shape = shape;
        this.checksums = checksums;
        this.repair = repair;
        file = new RandomAccessFile(folder.resolve(FILE).toFile(), "r");
        gain = row(0);
        bias = row(1);
        subwords = (int) (file.length() / Float.BYTES / shape.width()) - 2 - shape.positions();
    }

    /** The size of the vocabulary. */
    int subwords() {
        return subwords;
    }

    /**
     * Writes the file and its checksums. An existing file is overwritten in place, so whoever has it open still reads each
     * whole row as it was. A text is all of the first token type, whose vector is added to the positions.
     */
    static RowChecksums write(Safetensors weights, Architecture shape, Path folder) throws IOException {
        int width = shape.width();
        try (RandomAccessFile out = new RandomAccessFile(folder.resolve(FILE).toFile(), "rw")) {
            out.write(Graph.bytes(weights.read(PREFIX + "LayerNorm.weight", width)));
            out.write(Graph.bytes(weights.read(PREFIX + "LayerNorm.bias", width)));
            String types = PREFIX + "token_type_embeddings.weight";
            float[] type = weights.readRows(types, 0, 1, weights.rows(types), width);
            int rows = shape.firstPosition() + shape.positions();
            float[] positions =
                    weights.readRows(PREFIX + "position_embeddings.weight", shape.firstPosition(), rows, rows, width);
            for (int i = 0; i < positions.length; i++) {
                positions[i] += type[i % width];
            }
            out.write(Graph.bytes(positions));
            int vocabulary = weights.rows(VOCABULARY);
            for (int from = 0; from < vocabulary; from += ROWS_AT_A_TIME) {
                Interruption.check();
                int to = Math.min(vocabulary, from + ROWS_AT_A_TIME);
                out.write(Graph.bytes(weights.readRows(VOCABULARY, from, to, vocabulary, width)));
            }
        }
        RowChecksums checksums = RowChecksums.compute(folder, shape);
        checksums.write(folder);
        return checksums;
    }

    /** Puts a row for each subword, or for the mean of several, at the start of the buffer. */
    void embed(int[][] ids, FloatBuffer rows) throws IOException {
        int width = shape.width();
        for (int i = 0; i < ids.length; i++) {
            float[] x = new float[width];
            for (int id : ids[i]) {
                float[] part = row(2 + shape.positions() + id);
                for (int d = 0; d < width; d++) {
                    x[d] += part[d] / ids[i].length;
                }
            }
            float[] position = row(2 + i);
            double sum = 0;
            double squares = 0;
            for (int d = 0; d < width; d++) {
                x[d] += position[d];
                sum += x[d];
                squares += (double) x[d] * x[d];
            }
            float mean = (float) (sum / width);
            float scale = (float) (1 / Math.sqrt(Math.max(0, squares / width - mean * mean) + shape.epsilon()));
            for (int d = 0; d < width; d++) {
                x[d] = (x[d] - mean) * scale * gain[d] + bias[d];
            }
            rows.put(i * width, x);
        }
    }

    private float[] row(int index) throws IOException {
        byte[] bytes = new byte[Float.BYTES * shape.width()];
        synchronized (file) {
            if (!read(index, bytes)) {
                checksums = repair.run();
                if (!read(index, bytes)) {
                    throw new IOException("row " + index + " of " + FILE + " is damaged");
                }
            }
        }
        float[] row = new float[shape.width()];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(row);
        return row;
    }

    /** Whether the row that it reads is whole. */
    private boolean read(int index, byte[] row) throws IOException {
        file.seek((long) index * row.length);
        file.readFully(row);
        return checksums.matches(index, row);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
