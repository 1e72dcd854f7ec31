package org.arpent.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Answers in JSON the requests that Jetty refuses before any route sees them, such as one with a long URL. */
final class JsonErrors implements Request.Handler {
    @Override
    public boolean handle(Request request, org.eclipse.jetty.server.Response response, Callback callback) {
        int status = response.getStatus();
        String message =
                switch (status) {
                    case HttpStatus.URI_TOO_LONG_414, HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431 ->
                        "the URL and the headers may have 8 KB together; send the text as the body";
                    case HttpStatus.BAD_REQUEST_400 ->
                        "this is not a valid HTTP request (" + request.getAttribute(ErrorHandler.ERROR_MESSAGE) + ")";
                    default -> HttpStatus.getMessage(status);
                };
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Response.JSON + "; charset=utf-8");
        // Jetty closes the connection, and does not always say so.
        response.getHeaders().put(HttpHeader.CONNECTION, "close");
        response.write(true, UTF_8.encode(Response.error(status, message).body()), callback);
        return true;
    }
}
