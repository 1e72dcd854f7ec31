package org.arpent.onnx;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.arpent.analysis.encoder.EncoderException;

/** Refuses at the start a job that would fill the disk. */
final class DiskSpace {
    private DiskSpace() {}

    /** The environment variable is the one that moves the folder. */
    static void require(Path folder, long bytes, String variable) throws IOException {
        long free = Files.getFileStore(folder).getUsableSpace();
        // Some network file systems always say 0.
        if (free > 0 && free < bytes) {
            throw new EncoderException(
                    folder.toString(),
                    "the encoder needs " + inWords(bytes) + " of disk space, and " + inWords(free)
                            + " is free; make room, or set " + variable + " to another folder");
        }
    }

    static String inWords(long bytes) {
        return bytes < 1e9
                ? String.format(Locale.ROOT, "%.0f MB", Math.ceil(bytes / 1e6))
                : String.format(Locale.ROOT, "%.1f GB", bytes / 1e9);
    }
}
