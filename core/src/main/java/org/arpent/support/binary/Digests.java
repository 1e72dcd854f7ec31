package org.arpent.support.binary;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hashes that every Java runtime has, without the checked exception. */
public final class Digests {
    private Digests() {}

    /** A new digest of an algorithm such as {@code SHA-256}. */
    public static MessageDigest of(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java runtime has " + algorithm, e);
        }
    }
}
