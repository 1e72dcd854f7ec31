package org.arpent.documents.zip;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.arpent.format.extract.PackedFile;
import org.jspecify.annotations.Nullable;

/** A document's zip. Each part is unpacked once for nothing, to check its size and checksum, before anything parses it. */
final class ZipParts implements Closeable {
    private final PackedFile file;
    private final ZipFile zip;
    private final long size;
    private long unpacked;

    ZipParts(PackedFile file) throws IOException {
        this.file = file;
        this.size = Files.size(file.path());
        try {
            this.zip = new ZipFile(file.path().toFile(), StandardCharsets.ISO_8859_1);
        } catch (ZipException e) {
            throw String.valueOf(e.getMessage()).contains("encrypted")
                    ? file.encrypted()
                    : file.damaged("it is cut short, or is no zip archive; save or download it again");
        }
    }

    List<String> names() {
        return zip.stream().map(ZipEntry::getName).distinct().toList();
    }

    boolean has(String name) {
        return entry(name) != null;
    }

    InputStream open(String name) throws IOException {
        ZipEntry entry = entry(name);
        if (entry == null) {
            throw file.damaged("it lacks its part " + name);
        }
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            byte[] buffer = new byte[1 << 14];
            long own = 0;
            long tags = 0;
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                own += count;
                unpacked += count;
                for (int i = 0; i < count; i++) {
                    tags += buffer[i] == '<' ? 1 : 0;
                }
                file.checkExpansion(own, entry.getCompressedSize(), tags);
                file.checkExpansion(unpacked, size);
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw file.damaged("its part " + name + " has been altered; save or download it again");
            }
        }
        return zip.getInputStream(entry);
    }

    /** A name with accents may be in UTF-8 without the flag that says so, and is then read as Latin-1. */
    private @Nullable ZipEntry entry(String name) {
        ZipEntry entry = zip.getEntry(name);
        return entry != null
                ? entry
                : zip.getEntry(new String(name.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
