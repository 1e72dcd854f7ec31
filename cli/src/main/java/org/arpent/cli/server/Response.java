package org.arpent.cli.server;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.arpent.cli.report.JsonObject;

/**
 * A response.
 *
 * @param type a media type without a charset: the body is always sent in UTF-8
 * @param headers those that say more of this answer, in ASCII
 */
public record Response(int status, String type, String body, Map<String, String> headers) {
    static final String JSON = "application/json";

    Response(int status, String type, String body) {
        this(status, type, body, Map.of());
    }

    /** With one more header, unless its value is empty. */
    Response with(String header, String value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(header, value);
        return value.isEmpty() ? this : new Response(status, type, body, more);
    }

    /** With the warnings in a header, since most formats have no place for them. */
    Response withWarnings(Collection<String> warnings) {
        return with(WarningsHeader.NAME, WarningsHeader.value(warnings));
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
