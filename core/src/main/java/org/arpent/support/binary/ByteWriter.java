package org.arpent.support.binary;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes the parts of a stored model, for {@link ByteReader}. Numbers take seven bits a byte, the lowest first. */
public final class ByteWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    /** A negative number takes five bytes, and only {@link ByteReader#numbers} reads it. */
    public ByteWriter number(int value) {
        int rest = value;
        for (; (rest & ~0x7f) != 0; rest >>>= 7) {
            bytes.write(rest | 0x80);
        }
        bytes.write(rest);
        return this;
    }

    public ByteWriter signed(int value) {
        return number((value << 1) ^ (value >> 31));
    }

    public ByteWriter strings(List<String> strings) {
        number(strings.size());
        strings.forEach(string -> block(string.getBytes(StandardCharsets.UTF_8)));
        return this;
    }

    /** All that another writer holds, to be read apart. */
    public ByteWriter section(ByteWriter section) {
        return block(section.toBytes());
    }

    /** Bytes after their length. */
    public ByteWriter block(byte[] block) {
        number(block.length);
        bytes.writeBytes(block);
        return this;
    }

    public byte[] toBytes() {
        return bytes.toByteArray();
    }
}
