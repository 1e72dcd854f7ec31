package org.arpent.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.time.LocalDateTime;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** The zip around a model. It holds no date, so equal entries give equal bytes. */
final class Archive {
    static final String MANIFEST = "manifest.json";

    private static final LocalDateTime NO_DATE = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final int MOST_BYTES = 1 << 30;
    private static final int MOST_ENTRIES = 1000;
    // Weights hardly compress, so a model that grows this much is no model.
    private static final int MOST_GROWTH = 20;
    private static final int MOST_GROWTH_OF_ENTRY = 100;
    private static final int ALLOWANCE = 8 << 20;
    private static final int LONGEST_TRAILER = 22 + 0xffff;
    private static final int BUFFER = 1 << 16;

    private Archive() {}

    static void write(Map<String, byte[]> entries, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            ZipEntry header = new ZipEntry(entry.getKey());
            header.setTimeLocal(NO_DATE);
            zip.putNextEntry(header);
            zip.write(entry.getValue());
        }
        zip.finish();
    }

    /** The entries, among which is a manifest. */
    static Map<String, byte[]> read(InputStream in, String source) throws IOException {
        InputStream buffered = new BufferedInputStream(in);
        buffered.mark(4);
        if (!new String(buffered.readNBytes(4), ISO_8859_1).equals("PK\3\4")) {
            throw ModelException.notAModel(source);
        }
        buffered.reset();
        byte[] bytes = buffered.readNBytes(MOST_BYTES);
        int trailer = Math.min(bytes.length, LONGEST_TRAILER);
        int end = new String(bytes, bytes.length - trailer, trailer, ISO_8859_1).lastIndexOf("PK\5\6");
        if (end < 0 || end > trailer - 22) {
            throw ModelException.corrupt(source, "the file is cut short");
        }
        Map<String, byte[]> entries = unzip(bytes, source);
        if (!entries.containsKey(MANIFEST)) {
            throw ModelException.notAModel(source);
        }
        return entries;
    }

    private static Map<String, byte[]> unzip(byte[] bytes, String source) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        int limit = (int) Math.min(MOST_BYTES, (long) MOST_GROWTH * bytes.length + ALLOWANCE);
        int room = limit;
        try (ZipInputStream zip = new Unzip(bytes, source)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] content = zip.readNBytes(room + 1);
                room -= content.length;
                if (room < 0 || entries.size() == MOST_ENTRIES) {
                    throw ModelException.corrupt(
                            source,
                            "it expands past the limit of " + (limit >> 20) + " MB or " + MOST_ENTRIES + " entries");
                }
                entries.put(entry.getName(), content);
            }
        } catch (IOException | IllegalArgumentException e) {
            throw ModelException.corrupt(source, "the zip is damaged: " + e.getMessage());
        }
        return entries;
    }

    /** Refuses an entry that grows out of all proportion as soon as it does, and so within a small heap. */
    private static final class Unzip extends ZipInputStream {
        private final String source;

        Unzip(byte[] bytes, String source) {
            super(new ByteArrayInputStream(bytes));
            // The usual 512 bytes at a time would take tens of thousands of native calls, before anything is compiled.
            buf = new byte[BUFFER];
            in = new PushbackInputStream(new ByteArrayInputStream(bytes), BUFFER);
            this.source = source;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (inf.getBytesWritten() > ALLOWANCE + MOST_GROWTH_OF_ENTRY * inf.getBytesRead()) {
                throw ModelException.corrupt(
                        source, "an entry expands past the limit of " + MOST_GROWTH_OF_ENTRY + " times its size");
            }
            return super.read(buffer, offset, length);
        }
    }

    static String checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
