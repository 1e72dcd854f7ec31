package org.arpent.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A hidden file beside a target, which appears with its first byte and is gone once it is closed or Java exits. Only a
 * kill can leave it behind. It is locked while in use, so the next one in its folder can tell that, and removes it.
 */
final class TemporaryFile extends OutputStream {
    private static final Pattern NAME = Pattern.compile("\\.arpent-[0-9a-f]{16}\\.tmp");

    private final Path target;
    private final Path path;
    private @Nullable FileChannel channel;

    TemporaryFile(Path target) {
        this.target = target;
        this.path = target.toAbsolutePath()
                .resolveSibling(".arpent-"
                        + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    /** Makes the file now, if it has not been made. */
    FileChannel open() throws IOException {
        FileChannel opened = channel;
        if (opened == null) {
            path.toFile().deleteOnExit();
            opened = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            channel = opened;
            lock(opened);
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(path, Files.getPosixFilePermissions(target));
            }
        }
        return opened;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Channels.newOutputStream(open()).write(bytes, offset, length);
    }

    /** Takes the target's place, in one step. */
    void commit() throws IOException {
        open().force(false);
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            try {
                channel.close();
            } finally {
                Files.deleteIfExists(path);
            }
        }
    }

    /** Removes what killed runs left in this file's folder, as far as it may. */
    void sweep() {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(
                path.resolveSibling("."),
                file -> NAME.matcher(String.valueOf(file.getFileName())).matches()
                        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))) {
            for (Path file : files) {
                // An empty one may be about to be locked.
                try (FileChannel left = FileChannel.open(file, StandardOpenOption.WRITE)) {
                    if (left.size() > 0 && lock(left)) {
                        Files.delete(file);
                    }
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // Another user's file, or a folder that cannot be listed, is no reason to fail.
        }
    }

    /** False if another run holds the lock, or if the file system has no locks. */
    private static boolean lock(FileChannel file) {
        try {
            return file.tryLock() != null;
        } catch (IOException | OverlappingFileLockException e) {
            return false;
        }
    }
}
