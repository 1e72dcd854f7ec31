package org.arpent.onnx;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.arpent.analysis.encoder.EncoderException;

/**
 * The tensors of a safetensors file, which is the length of a JSON header, the header, and the raw numbers. They are
 * named as in a bare BERT: without a prefix such as {@code roberta.}, and with {@code weight} and {@code bias} where
 * old checkpoints say {@code gamma} and {@code beta}.
 */
final class Safetensors implements Closeable {
    private static final int LONGEST_HEADER = 100_000_000;

    private final Path path;
    private final RandomAccessFile file;
    private final long dataStart;
    private final Map<String, JsonFile> tensors = new HashMap<>();

    Safetensors(Path path) throws IOException {
        this.path = path;
        this.file = new RandomAccessFile(path.toFile(), "r");
        try {
            long length = file.length() < Long.BYTES ? -1 : Long.reverseBytes(file.readLong());
            if (length < 0 || length > Math.min(LONGEST_HEADER, file.length() - Long.BYTES)) {
                throw JsonFile.corrupt(path, "it has no safetensors header; a clone needs Git LFS to hold weights");
            }
            dataStart = Long.BYTES + length;
            JsonFile header =
                    JsonFile.parse(path, bytes(Long.BYTES, (int) length).array());
            for (Object key : header.fields().keySet()) {
                if (!key.equals("__metadata__")) {
                    tensors.put(bareName(key.toString()), header.object(key.toString()));
                }
            }
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    private static String bareName(String key) {
        return key.replaceFirst("^.*?\\.?(embeddings\\.|encoder\\.layer\\.)", "$1")
                .replaceFirst("\\.gamma$", ".weight")
                .replaceFirst("\\.beta$", ".bias");
    }

    /** The length of a tensor's first axis. */
    int rows(String name) {
        long[] shape = tensor(name).longs("shape");
        return shape.length == 0 ? 0 : (int) shape[0];
    }

    /** A tensor that must have this shape, with its last axis varying fastest. */
    float[] read(String name, int... shape) throws IOException {
        return readRows(name, 0, shape[0], shape);
    }

    /** The same, from row {@code from} up to row {@code to}. */
    float[] readRows(String name, int from, int to, int... shape) throws IOException {
        JsonFile tensor = tensor(name);
        if (!Arrays.equals(
                tensor.longs("shape"), Arrays.stream(shape).asLongStream().toArray())) {
            throw new EncoderException(
                    path.toString(),
                    name + " has the shape " + Arrays.toString(tensor.longs("shape")) + " where config.json implies "
                            + Arrays.toString(shape) + "; take both files from the same encoder");
        }
        String type = tensor.string("dtype", "");
        int size = type.equals("F32") ? Float.BYTES : Short.BYTES;
        int rowLength = shape.length == 1 ? 1 : shape[1];
        long[] offsets = tensor.longs("data_offsets");
        if (offsets.length != 2 || offsets[0] < 0 || dataStart + offsets[1] > file.length()) {
            throw JsonFile.corrupt(path, "it is cut short");
        }
        float[] values = new float[(to - from) * rowLength];
        if (!type.equals("F32") && !type.equals("F16") && !type.equals("BF16")) {
            throw new EncoderException(
                    path.toString(), "its weights are " + type + "; choose a checkpoint in F32, F16 or BF16");
        }
        ByteBuffer bytes = bytes(dataStart + offsets[0] + (long) from * rowLength * size, values.length * size);
        if (type.equals("F32")) {
            bytes.asFloatBuffer().get(values);
        } else {
            boolean brain = type.equals("BF16");
            for (int i = 0; i < values.length; i++) {
                values[i] = brain ? Float.intBitsToFloat(bytes.getShort() << 16) : fromHalf(bytes.getShort());
            }
        }
        return values;
    }

    /** IEEE half precision: its bits, shifted into a float, read 2^112 too small. */
    private static float fromHalf(short half) {
        return Float.intBitsToFloat((half & 0x8000) << 16 | (half & 0x7fff) << 13) * 0x1p112f;
    }

    private JsonFile tensor(String name) {
        JsonFile tensor = tensors.get(name);
        if (tensor == null) {
            throw new EncoderException(
                    path.toString(),
                    "it has no tensor " + name + "; choose a checkpoint shaped as BERT, RoBERTa or XLM-R");
        }
        return tensor;
    }

    private ByteBuffer bytes(long position, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(position);
        file.readFully(bytes);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
