package org.arpent.cli.server;

/** A request that gets an error status and a message for its sender. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    static Refusal bad(String message) {
        return new Refusal(400, message);
    }

    Answer answer() {
        return Answer.error(status, String.valueOf(getMessage()));
    }
}
