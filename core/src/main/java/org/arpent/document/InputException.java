package org.arpent.document;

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
}
