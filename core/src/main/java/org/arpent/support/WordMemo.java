package org.arpent.support;

import org.jspecify.annotations.Nullable;

/**
 * Remembers what was worked out for recent words, since most words of a text are repeats, within it and from the text before.
 * Its size is fixed: a word takes the place of any other with the same hash. Threads share it without locks, since an entry
 * never changes and a lost one is only worked out again.
 *
 * @param <V> an immutable value that depends on nothing but the word and its reading
 */
public final class WordMemo<V> {
    private static final int BITS = 15;

    /** A longer word is not kept, which bounds the memory. */
    private static final int LONGEST = 40;

    private record Entry<V>(String word, long reading, V value) {}

    @SuppressWarnings({"unchecked", "rawtypes"}) // There are no arrays of a generic type.
    private final @Nullable Entry<V>[] entries = new Entry[1 << BITS];

    /**
     * What was put for the word, if that is still known.
     *
     * @param reading tells apart the values of one word, such as those under two tags
     */
    public @Nullable V get(String word, long reading) {
        Entry<V> entry = entries[place(word, reading)];
        return entry != null && entry.reading == reading && entry.word.equals(word) ? entry.value : null;
    }

    /** Remembers the value, and returns it. */
    public V put(String word, long reading, V value) {
        if (word.length() <= LONGEST) {
            entries[place(word, reading)] = new Entry<>(word, reading, value);
        }
        return value;
    }

    private static int place(String word, long reading) {
        return (int) (((word.hashCode() + 31 * reading) * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - BITS));
    }
}
