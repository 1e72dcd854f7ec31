package org.arpent.cli;

/** Options that make no sense, alone or together. The exit status is 2. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UsageException(String message) {
        super(message);
    }
}
