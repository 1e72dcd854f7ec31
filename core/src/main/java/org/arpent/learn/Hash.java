package org.arpent.learn;

/** The hashing of features. Stored models depend on these exact values, so they never change. */
public final class Hash {
    private Hash() {}

    /** FNV-1a over UTF-16 units, then mixed. */
    public static int of(CharSequence text) {
        int hash = 0x811c9dc5;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x01000193;
        }
        return of(hash, text.length());
    }

    /** Combines two values; their order matters. */
    public static int of(int a, int b) {
        long mixed = (((long) a << 32) | (b & 0xffffffffL)) * 0x9e3779b97f4a7c15L + 0x632be59bd9b4e019L;
        mixed ^= mixed >>> 32;
        return (int) ((mixed * 0xd6e8feb86659fd93L) >>> 32);
    }

    public static int of(int a, int b, int c) {
        return of(of(a, b), c);
    }

    public static int of(int a, int b, int c, int d) {
        return of(of(a, b, c), d);
    }
}
