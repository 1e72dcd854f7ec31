package org.arpent.analysis.encoder;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * Encoded windows as bytes, little-endian, one after the other. A window is the length and CRC-32C of its body, then
 * the body: each word's number of attention entries, all the entries, and the vectors in bfloat16 by layer and word.
 */
final class WindowFile {
    private static final int HEADER = 2 * Integer.BYTES;

    private final Encoder encoder;
    private byte[] bytes = new byte[0];

    /** Reads or writes one file, for an encoder that may run fewer layers than a file that it reads. */
    WindowFile(Encoder encoder) {
        this.encoder = encoder;
    }

    void write(EncodedWindow window, OutputStream out) throws IOException {
        int words = window.end() - window.start();
        int layers = window.vectors()[0].length;
        int entries = Arrays.stream(window.attention()).mapToInt(a -> a.length).sum();
        int length = Integer.BYTES * (words + entries) + Short.BYTES * layers * words * encoder.width();
        ByteBuffer body = body(length);
        for (int[] attention : window.attention()) {
            body.putInt(attention.length);
        }
        for (int[] attention : window.attention()) {
            body.asIntBuffer().put(attention);
            body.position(body.position() + Integer.BYTES * attention.length);
        }
        for (int k = 0; k < layers; k++) {
            for (float[][] word : window.vectors()) {
                for (float value : word[k]) {
                    int bits = Float.floatToRawIntBits(value);
                    // To the nearest, and ties to even.
                    body.putShort((short) ((bits + 0x7fff + ((bits >>> 16) & 1)) >>> 16));
                }
            }
        }
        out.write(ByteBuffer.allocate(HEADER)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(length)
                .putInt(checksum(length))
                .array());
        out.write(bytes, 0, length);
    }

    /** The next window of a file of {@code fileSize} bytes that holds {@code fileLayers}. Damage is an exception. */
    EncodedWindow read(Window window, int fileLayers, long fileSize, InputStream in) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER)).order(ByteOrder.LITTLE_ENDIAN);
        int length = header.remaining() == HEADER ? header.getInt() : 0;
        if (length <= 0 || length > fileSize) {
            throw new IOException("a window is missing");
        }
        ByteBuffer body = body(length);
        if (in.readNBytes(bytes, 0, length) < length || checksum(length) != header.getInt()) {
            throw new IOException("a window is damaged");
        }
        int words = window.end() - window.start();
        IntBuffer ints = body.asIntBuffer().position(words);
        int[][] attention = new int[words][];
        for (int w = 0; w < words; w++) {
            int[] entries = new int[ints.get(w)];
            ints.get(entries);
            attention[w] = fileLayers == encoder.layers() ? entries : withoutLaterLayers(entries);
        }
        ShortBuffer halves = body.position(Integer.BYTES * ints.position()).asShortBuffer();
        return new EncodedWindow(window.start(), window.end(), vectors(halves, words), attention);
    }

    private int[] withoutLaterLayers(int[] entries) {
        int channels = 2 * encoder.layers() * encoder.heads();
        int count = 0;
        for (int entry : entries) {
            entries[count] = entry;
            count += (Attention.channel(entry) - channels) >>> 31;
        }
        return Arrays.copyOf(entries, count);
    }

    private float[][][] vectors(ShortBuffer halves, int words) {
        int layers = EncodedWindow.keptLayers(encoder.layers()).length;
        float[][][] vectors = new float[words][layers][];
        short[] row = new short[encoder.width()];
        for (int k = 0; k < layers; k++) {
            for (int w = 0; w < words; w++) {
                halves.get(row);
                float[] vector = new float[row.length];
                for (int d = 0; d < row.length; d++) {
                    vector[d] = Float.intBitsToFloat(row[d] << 16);
                }
                vectors[w][k] = vector;
            }
        }
        return vectors;
    }

    private ByteBuffer body(int length) {
        if (bytes.length < length) {
            bytes = new byte[length];
        }
        return ByteBuffer.wrap(bytes, 0, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private int checksum(int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
