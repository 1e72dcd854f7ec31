package org.arpent.onnx;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.arpent.support.binary.Digests;
import org.arpent.support.progress.Interruption;

/** Checksums of files in lower-case hexadecimal. The hub gives a SHA-256 for large files, and Git's id for the rest. */
final class Checksums {
    private Checksums() {}

    static boolean isSha256(String checksum) {
        return checksum.matches("[0-9a-f]{64}");
    }

    static boolean isGitId(String checksum) {
        return checksum.matches("[0-9a-f]{40}");
    }

    static String sha256(Path file) throws IOException {
        return digest("SHA-256", "", file);
    }

    /** Whether a file has this checksum, of either kind. */
    static boolean matches(Path file, String checksum) throws IOException {
        return checksum.equals(
                isGitId(checksum) ? digest("SHA-1", "blob " + Files.size(file) + "\0", file) : sha256(file));
    }

    private static String digest(String algorithm, String prefix, Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            MessageDigest digest = Digests.of(algorithm);
            digest.update(prefix.getBytes(StandardCharsets.US_ASCII));
            byte[] buffer = new byte[1 << 16];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                Interruption.check();
                digest.update(buffer, 0, count);
            }
            return HexFormat.of().formatHex(digest.digest());
        }
    }
}
