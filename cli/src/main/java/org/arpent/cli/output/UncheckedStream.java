package org.arpent.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.arpent.document.InputException;

/** Standard output, a pipe or a device. Its failures are unchecked, so that no {@code PrintWriter} can swallow them. */
public final class UncheckedStream extends OutputStream {
    private static final int FILE_TYPE = 0xf000;
    private static final int FIFO = 0x1000;

    private final OutputStream out;
    private final String name;
    private final Path path;

    /** The reader has gone, as {@code head} does. It is no error. */
    static final class ClosedPipe extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    public UncheckedStream(OutputStream out, String name, Path path) {
        this.out = out;
        this.name = name;
        this.path = path;
    }

    @Override
    public void close() throws IOException {
        out.close();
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
                    : InputException.of(name, e);
        }
    }

    private boolean isPipe() {
        try {
            return ((Integer) Files.getAttribute(path, "unix:mode") & FILE_TYPE) == FIFO;
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }
}
