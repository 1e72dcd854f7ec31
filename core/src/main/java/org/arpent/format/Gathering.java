package org.arpent.format;

import org.jspecify.annotations.Nullable;

/**
 * Characters that are gathered until their end or a limit. When they outgrow the heap it goes on counting them, so that
 * input past a limit is refused as such, and nobody is advised to add memory in vain.
 */
final class Gathering {
    private StringBuilder text = new StringBuilder();
    private @Nullable OutOfMemoryError full;
    private long length;

    void add(char[] characters, int from, int to) {
        length += to - from;
        if (full == null) {
            try {
                text.append(characters, from, to - from);
            } catch (OutOfMemoryError e) {
                text = new StringBuilder();
                full = e;
            }
        }
    }

    long length() {
        return length;
    }

    String text() {
        if (full != null) {
            throw full;
        }
        return text.toString();
    }
}
