package org.arpent.document;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Input that cannot be used. The message is for the user, and reads {@code source:line: reason}. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String source;
    private final int line;
    private final String reason;

    /** A fault on a line, counted from 1. */
    public InputException(String source, int line, String reason) {
        super(source + (line > 0 ? ":" + line : "") + ": " + reason);
        this.source = source;
        this.line = line;
        this.reason = reason;
    }

    /** A fault of a whole file or document. */
    public InputException(String source, String reason) {
        this(source, 0, reason);
    }

    /** A file that cannot be read or written, with the system's reason in plain words. */
    public static InputException of(String source, IOException failure) {
        InputException exception = new InputException(source, plainWords(failure));
        exception.initCause(failure);
        return exception;
    }

    /** The name of the file, stream or document. */
    public String source() {
        return source;
    }

    /** The line, or 0 if the fault lies on none. */
    public int line() {
        return line;
    }

    /** The message without its source and line. */
    public String reason() {
        return reason;
    }

    private static String plainWords(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof EOFException) {
            return "the file is cut short";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }
}
