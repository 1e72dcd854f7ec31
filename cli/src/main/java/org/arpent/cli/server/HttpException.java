package org.arpent.cli.server;

/** A request that gets an error status and a message for its sender. */
final class HttpException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    HttpException(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    static HttpException bad(String message) {
        return new HttpException(400, message);
    }

    Response answer() {
        return Response.error(status, String.valueOf(getMessage()));
    }
}
