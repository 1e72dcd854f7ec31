package org.arpent.document;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Thrown when an input cannot be used. The message is meant for the user, and reads {@code source:line: reason}. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String source;
    private final int line;
    private final String reason;

    /**
     * Reports a fault on a line.
     *
     * @param source the name of the file, stream or document
     * @param line the line, counted from 1, or 0 for none
     * @param reason what is wrong
     */
    public InputException(String source, int line, String reason) {
        super(source + (line > 0 ? ":" + line : "") + ": " + reason);
        this.source = source;
        this.line = line;
        this.reason = reason;
    }

    /**
     * Reports a fault of a whole file or document.
     *
     * @param source the name of the file, stream or document
     * @param reason what is wrong
     */
    public InputException(String source, String reason) {
        this(source, 0, reason);
    }

    /**
     * Reports a file that cannot be read or written.
     *
     * @param source the name of the file
     * @param failure what the system threw, which becomes the cause
     * @return an exception that gives the system's reason in plain words
     */
    public static InputException of(String source, IOException failure) {
        InputException exception = new InputException(source, plainWords(failure));
        exception.initCause(failure);
        return exception;
    }

    /** {@return the name of the file, stream or document} */
    public String source() {
        return source;
    }

    /** {@return the line, counted from 1, or 0 if the fault is not on one line} */
    public int line() {
        return line;
    }

    /** {@return the message without its source and line} */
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
