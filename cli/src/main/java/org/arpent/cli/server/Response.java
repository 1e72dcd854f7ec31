package org.arpent.cli.server;

import org.arpent.cli.report.JsonObject;

/** A response. {@code type} is a media type without a charset: the body is always sent in UTF-8. */
public record Response(int status, String type, String body) {
    static final String JSON = "application/json";

    static Response json(String body) {
        return new Response(200, JSON, body);
    }

    static Response html(String body) {
        return new Response(200, "text/html", body);
    }

    static Response error(int status, String message) {
        return new Response(
                status, JSON, new JsonObject().with("error", message).line());
    }
}
