package org.arpent.cli.server;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.concurrent.CompletableFuture;

/** Calls a server that the test started. */
public record Client(String address) {
    /** What curl claims to send unless told otherwise. */
    public static final String FORM = "application/x-www-form-urlencoded";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public HttpResponse<String> get(String path) {
        return HTTP.sendAsync(HttpRequest.newBuilder(URI.create(address + path)).build(), BodyHandlers.ofString())
                .join();
    }

    public HttpResponse<String> post(String path, String body) {
        return send(path, FORM, BodyPublishers.ofString(body)).join();
    }

    public CompletableFuture<HttpResponse<String>> send(String path, String type, BodyPublisher body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .header("Content-Type", type)
                .POST(body)
                .build();
        return HTTP.sendAsync(request, BodyHandlers.ofString());
    }
}
