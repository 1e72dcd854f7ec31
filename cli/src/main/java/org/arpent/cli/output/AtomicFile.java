package org.arpent.cli.output;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;
import org.arpent.document.InputException;

/** Writes a file whole or not at all: a failure, a kill or a full disk leaves the old one as it was. */
public final class AtomicFile {
    private static final int MAX_LINKS = 40;
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/std(out|err)|/(dev|proc/self)/fd/\\d+");

    /** Writes to a stream, which it may close. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /** Fails now, before long work, if the file could not be written. */
    public static void check(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new InputException(file.toString(), "this is a folder; name a file to write");
        }
        if (!Files.isDirectory(folder)) {
            throw new InputException(file.toString(), "cannot write here: there is no folder " + folder);
        }
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new InputException(file.toString(), "cannot write here: permission denied");
        }
        if (!isStream(file)) {
            // Only a try tells: the folder may be read-only, or lie at the end of a link.
            try (TemporaryFile trial = new TemporaryFile(followLinks(file))) {
                trial.sweep();
                trial.open();
            } catch (IOException e) {
                throw InputException.of(file + ": cannot write here", e);
            }
        }
    }

    /** Writes beside the file and renames. A link is followed; a device or a pipe is written in place. */
    public static void write(Path file, Content content) {
        try {
            if (isStream(file)) {
                try (OutputStream out = new UncheckedStream(
                        Files.newOutputStream(file, StandardOpenOption.APPEND), file.toString(), file)) {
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
        try (TemporaryFile temporary = new TemporaryFile(file)) {
            HeldBack out = new HeldBack(temporary);
            content.writeTo(out);
            out.release();
            temporary.commit();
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

    /** Keeps the first megabyte in memory, so that most runs have no temporary file until their last moment. */
    private static final class HeldBack extends BufferedOutputStream {
        HeldBack(OutputStream out) {
            super(out, 1 << 20);
        }

        @Override
        public synchronized void flush() {}

        @Override
        public void close() {}

        void release() throws IOException {
            super.flush();
        }
    }
}
