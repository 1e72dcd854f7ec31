package org.arpent.cli.output;

/** Options that make no sense, alone or together. The exit status is 2. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }
}
