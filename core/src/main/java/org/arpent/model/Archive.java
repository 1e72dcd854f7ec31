package org.arpent.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.EOFException;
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
import java.util.zip.ZipException;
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
    private static final int ALLOWANCE = 8 << 20;
    private static final int CLOSING_RECORD = 22;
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

    /** The entries, among which is a manifest. The zip itself is never held, so that a model loads in a small heap. */
    static Map<String, byte[]> read(InputStream in, String source) throws IOException {
        InputStream buffered = new BufferedInputStream(in);
        buffered.mark(4);
        if (!new String(buffered.readNBytes(4), ISO_8859_1).equals("PK\3\4")) {
            throw ModelException.notAModel(source);
        }
        buffered.reset();
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (Unzip zip = new Unzip(buffered, source)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entries.size() == MOST_ENTRIES) {
                    throw ModelException.corrupt(source, "it has more than " + MOST_ENTRIES + " entries");
                }
                entries.put(entry.getName(), zip.readAllBytes());
            }
            zip.readTrailer();
        } catch (EOFException e) {
            throw ModelException.corrupt(source, "the file is cut short");
        } catch (ZipException | IllegalArgumentException e) {
            throw ModelException.corrupt(source, "the zip is damaged: " + e.getMessage());
        }
        if (!entries.containsKey(MANIFEST)) {
            throw ModelException.notAModel(source);
        }
        return entries;
    }

    /** Refuses a zip that grows out of all proportion as soon as it does, and so within a small heap. */
    private static final class Unzip extends ZipInputStream {
        private final String source;
        private long packed;
        private long unpacked;

        Unzip(InputStream zip, String source) {
            super(zip);
            // The usual 512 bytes at a time would take tens of thousands of native calls, before anything is compiled.
            buf = new byte[BUFFER];
            in = new PushbackInputStream(zip, BUFFER) {
                @Override
                public void close() {
                    // The stream is the caller's.
                }
            };
            this.source = source;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            long before = inf.getBytesRead();
            int count = super.read(buffer, offset, length);
            if (count > 0) {
                // An entry that is stored as it is does not pass through the inflater.
                packed += inf.getBytesWritten() == 0 ? count : inf.getBytesRead() - before;
                unpacked += count;
            }
            if (unpacked > Math.min(MOST_BYTES, ALLOWANCE + MOST_GROWTH * packed)) {
                throw ModelException.corrupt(
                        source, "it expands past the limit of " + MOST_GROWTH + " times its size, or of 1 GB");
            }
            return count;
        }

        /** After the entries come their directory and a closing record, which a file that was cut short lacks. */
        void readTrailer() throws IOException {
            String trailer = new String(in.readNBytes(ALLOWANCE), ISO_8859_1);
            int closing = trailer.lastIndexOf("PK\5\6");
            if (closing < 0 || closing > trailer.length() - CLOSING_RECORD) {
                throw new EOFException();
            }
        }
    }

    static String checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
