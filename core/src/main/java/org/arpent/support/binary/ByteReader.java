package org.arpent.support.binary;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads what a {@link ByteWriter} wrote. Malformed bytes raise {@link IllegalArgumentException}, and never make it
 * allocate out of proportion to their length.
 */
public final class ByteReader {
    private final byte[] bytes;
    private final int end;
    private int at;

    public ByteReader(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    private ByteReader(byte[] bytes, int start, int end) {
        this.bytes = bytes;
        this.at = start;
        this.end = end;
    }

    /** Rejects the bytes unless the condition holds. */
    public static void require(boolean condition, String fault) {
        if (!condition) {
            throw new IllegalArgumentException(fault);
        }
    }

    public int number() {
        int value = bits();
        require(value >= 0, "number out of range");
        return value;
    }

    public int signed() {
        int value = bits();
        return (value >>> 1) ^ -(value & 1);
    }

    private int bits() {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            require(at < end && shift < Integer.SIZE, "truncated");
            byte next = bytes[at++];
            value |= (next & 0x7f) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    /** So many numbers, each of any 32 bits. */
    public int[] numbers(int count) {
        require(count >= 0 && count <= end - at, "truncated");
        int[] numbers = new int[count];
        Arrays.setAll(numbers, i -> bits());
        return numbers;
    }

    /** The number of the items that follow, each of which takes a byte or more. */
    public int count() {
        int count = number();
        require(count <= end - at, "truncated");
        return count;
    }

    public List<String> strings() {
        List<String> strings = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            int length = count();
            strings.add(new String(bytes, at, length, StandardCharsets.UTF_8));
            at += length;
        }
        return List.copyOf(strings);
    }

    public byte[] block() {
        int length = count();
        at += length;
        return Arrays.copyOfRange(bytes, at - length, at);
    }

    public ByteReader section() {
        int length = count();
        at += length;
        return new ByteReader(bytes, at - length, at);
    }

    /** How many bytes are left. */
    public int remaining() {
        return end - at;
    }
}
