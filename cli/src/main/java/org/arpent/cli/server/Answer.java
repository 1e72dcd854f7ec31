package org.arpent.cli.server;

import org.arpent.cli.report.Json;

/** A response. {@code type} is a media type without a charset: the body is always sent in UTF-8. */
public record Answer(int status, String type, String body) {
    static final String JSON = "application/json";

    static Answer json(String body) {
        return new Answer(200, JSON, body);
    }

    static Answer html(String body) {
        return new Answer(200, "text/html", body);
    }

    static Answer error(int status, String message) {
        return new Answer(status, JSON, new Json().with("error", message).line());
    }
}
