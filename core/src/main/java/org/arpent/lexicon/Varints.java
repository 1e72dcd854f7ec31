package org.arpent.lexicon;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** Integers in groups of seven bits, low group first; the high bit says that another follows. */
final class Varints {
    private Varints() {}

    static void write(ByteArrayOutputStream out, int value) {
        int rest = value;
        for (; (rest & ~0x7f) != 0; rest >>>= 7) {
            out.write((rest & 0x7f) | 0x80);
        }
        out.write(rest);
    }

    static int read(ByteBuffer in) {
        int value = 0;
        for (int shift = 0; in.hasRemaining(); shift += 7) {
            byte group = in.get();
            value |= (group & 0x7f) << shift;
            if (group >= 0) {
                return value;
            }
        }
        throw new IllegalArgumentException("a lexicon table is cut short");
    }

    static int[] read(ByteBuffer in, int count) {
        if (count < 0 || count > in.remaining()) {
            throw new IllegalArgumentException("a lexicon table is cut short");
        }
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            values[i] = read(in);
        }
        return values;
    }
}
