package org.arpent.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arpent.document.InputException;

/** Standard output whose failures are unchecked, so that no {@code PrintWriter} can swallow them. */
final class StandardOutput extends OutputStream {
    private static final int FILE_TYPE = 0xf000;
    private static final int FIFO = 0x1000;

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    /** The reader has gone, as {@code head} does. It is no error. */
    static final class ClosedPipe extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            // The system's message is translated, so the kind of file is asked too.
            throw String.valueOf(e.getMessage()).contains("pipe") || isPipe()
                    ? new ClosedPipe()
                    : InputException.of("standard output", e);
        }
    }

    private static boolean isPipe() {
        try {
            return ((Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE) == FIFO;
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }
}
