package org.arpent.document;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Input that cannot be used. The message is for the user, and reads {@code file:line: cause}. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String source, int line, String cause) {
        super(source + ":" + line + ": " + cause);
    }

    /** A fault of a whole file or document. */
    public InputException(String source, String cause) {
        super(source + ": " + cause);
    }

    /** A file that cannot be read or written, with the system's reason in plain words. */
    public static InputException of(String source, IOException failure) {
        InputException exception = new InputException(source, reason(failure));
        exception.initCause(failure);
        return exception;
    }

    private static String reason(IOException failure) {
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
