package org.arpent.onnx;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import java.util.zip.CRC32C;
import org.arpent.support.binary.Digests;
import org.arpent.support.progress.Interruption;

/**
 * The CRC-32C of each row of the {@link Embeddings}, as big-endian integers. A row is checked when it is read, since
 * checking them all at each start would read up to 770 MB.
 */
final class RowChecksums {
    static final String FILE = "embeddings.crc";

    private final byte[] table;

    private RowChecksums(byte[] table) {
        this.table = table;
    }

    /** Those of a folder's embeddings as they now are. */
    static RowChecksums compute(Path folder, Architecture shape) throws IOException {
        Path embeddings = folder.resolve(Embeddings.FILE);
        byte[] row = new byte[Float.BYTES * shape.width()];
        ByteBuffer table = ByteBuffer.allocate(Math.toIntExact(Files.size(embeddings) / row.length * Integer.BYTES));
        try (InputStream in = new BufferedInputStream(new FileInputStream(embeddings.toFile()), 1 << 18)) {
            while (table.hasRemaining() && in.readNBytes(row, 0, row.length) == row.length) {
                Interruption.check();
                table.putInt(crc(row));
            }
        }
        return new RowChecksums(table.array());
    }

    static RowChecksums read(Path folder) throws IOException {
        return new RowChecksums(Files.readAllBytes(folder.resolve(FILE)));
    }

    /** The caller holds the folder's lock. No reader sees half of the file. */
    void write(Path folder) throws IOException {
        Path partial = Files.write(folder.resolve(FILE + ".incomplete"), table);
        Files.move(partial, folder.resolve(FILE), StandardCopyOption.ATOMIC_MOVE);
    }

    boolean matches(int index, byte[] row) {
        return index < table.length / Integer.BYTES && ByteBuffer.wrap(table).getInt(index * Integer.BYTES) == crc(row);
    }

    /** That of the file, by which a {@link Pin} knows a whole table. */
    String sha256() {
        return HexFormat.of().formatHex(Digests.of("SHA-256").digest(table));
    }

    private static int crc(byte[] row) {
        CRC32C crc = new CRC32C();
        crc.update(row);
        return (int) crc.getValue();
    }
}
