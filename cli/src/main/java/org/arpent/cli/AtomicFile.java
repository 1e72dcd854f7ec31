package org.arpent.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.arpent.document.InputException;

/** Writes a file whole or not at all: a failure, a kill or a full disk leaves the old one as it was. */
final class AtomicFile {
    private static final int MAX_LINKS = 40;
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/std(out|err)|/(dev|proc/self)/fd/\\d+");

    /** Writes to a stream, which it may close. */
    @FunctionalInterface
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /** Fails now, before long work, if the file could not be written. */
    static void check(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new InputException(file.toString(), "this is a folder; name a file to write");
        }
        if (!Files.isDirectory(folder)) {
            throw new InputException(file.toString(), "cannot write here: there is no folder " + folder);
        }
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new InputException(file.toString(), "cannot write here: permission denied");
        }
    }

    /** Writes beside the file and renames. A link is followed; a device or a pipe is written in place. */
    static void write(Path file, Content content) {
        check(file);
        try {
            if (isStream(file)) {
                try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                    content.writeTo(out);
                }
            } else {
                replace(followLinks(file), content);
            }
        } catch (IOException e) {
            throw InputException.of(file.toString(), e);
        } catch (UncheckedIOException e) {
            throw InputException.of(file.toString(), e.getCause() == null ? new IOException(e) : e.getCause());
        }
    }

    /** A name such as /dev/stderr or /dev/fd/3 can lead to a plain file, which the shell has already opened. */
    private static boolean isStream(Path file) {
        return Files.exists(file)
                && (!Files.isRegularFile(file)
                        || DESCRIPTOR.matcher(file.toString()).matches());
    }

    private static void replace(Path file, Content content) throws IOException {
        Path temporary = file.resolveSibling(
                ".arpent-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        temporary.toFile().deleteOnExit();
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
                }
                OutputStream out = new LeftOpen(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(false);
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new IOException("too many levels of symbolic links");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** The file must stay open until it has been forced to the disk. */
    private static final class LeftOpen extends BufferedOutputStream {
        LeftOpen(OutputStream out) {
            super(out, 1 << 16);
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
