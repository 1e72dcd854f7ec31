package org.arpent.cli.server;

import org.arpent.cli.report.JsonObject;

/**
 * A response.
 *
 * @param type a media type without a charset: the body is always sent in UTF-8
 * @param language that of the model that read the text, or the empty string
 */
public record Response(int status, String type, String body, String language) {
    static final String JSON = "application/json";

    Response(int status, String type, String body) {
        this(status, type, body, "");
    }

    Response in(String language) {
        return new Response(status, type, body, language);
    }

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
