package org.arpent.onnx;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * Tells whether a prepared folder is whole, in a few hundredths of a second. The last file written lists the others,
 * with their sizes and CRC-32C. The embeddings are too large for that: they have only their size checked here, and {@link
 * RowChecksums}.
 */
final class PreparedFiles {
    private static final String CONTENTS = "contents.txt";

    private PreparedFiles() {}

    static void seal(Path folder) throws IOException {
        StringBuilder contents = new StringBuilder();
        for (Path file : list(folder)) {
            contents.append(describe(file)).append('\n');
        }
        Files.writeString(folder.resolve(CONTENTS), contents.append("end\n"));
    }

    static boolean areWhole(Path folder) {
        try {
            List<String> lines = Files.readAllLines(folder.resolve(CONTENTS));
            for (String line : lines) {
                if (line.equals("end")) {
                    return true;
                }
                if (!line.matches("[\\w.-]+ .*") || !line.equals(describe(folder.resolve(line.split(" ")[0])))) {
                    return false;
                }
            }
            return false;
        } catch (IOException missing) {
            return false;
        }
    }

    /** Leaves the folder there, and empty. */
    static void clear(Path folder) throws IOException {
        Files.deleteIfExists(Files.createDirectories(folder).resolve(CONTENTS));
        for (Path file : list(folder)) {
            Files.delete(file);
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static String describe(Path file) throws IOException {
        CRC32C crc = new CRC32C();
        if (!file.endsWith(Embeddings.FILE)) {
            try (InputStream in = new CheckedInputStream(Files.newInputStream(file), crc)) {
                in.transferTo(OutputStream.nullOutputStream());
            }
        }
        return file.getFileName() + " " + Files.size(file) + " " + Long.toHexString(crc.getValue());
    }
}
