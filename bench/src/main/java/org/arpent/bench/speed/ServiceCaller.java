package org.arpent.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.cli.Main;
import org.arpent.support.Lazy;
import org.arpent.support.io.Json;

/** The service, on a free port of the loopback address, with a request for each document. The client's time counts too. */
final class ServiceCaller implements Caller {
    private static final Pattern LISTENING = Pattern.compile("listening on (\\S+)\\R");

    private final Lazy<String> address = new Lazy<>(ServiceCaller::start);

    private static String start() {
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] line = {"serve", "--port", "0", "--max-body", "1000000000", "--timeout", "86400"};
        Thread server = new Thread(() -> Main.run(OutputStream.nullOutputStream(), messages, line));
        server.start();
        while (server.isAlive()) {
            Matcher ready = LISTENING.matcher(messages.toString(UTF_8));
            if (ready.find()) {
                return ready.group(1);
            }
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        throw new IllegalStateException("the service did not start: " + messages.toString(UTF_8));
    }

    @Override
    public String name() {
        return "Service";
    }

    @Override
    public boolean offers(TimedJob job) {
        return job.resolves() || job == TimedJob.SCORE;
    }

    @Override
    public void run(TimedJob job, TimedInput input) throws IOException {
        String route = job.command() + "?model=" + input.model();
        if (job == TimedJob.SCORE) {
            Object sides =
                    Json.object("key", Files.readString(input.key()), "response", Files.readString(input.response()));
            post("score", "application/json", Json.print(sides));
        } else if (job == TimedJob.ENTITIES) {
            post(route, "application/json", Files.readString(input.jsonLines()));
        } else {
            for (String text : input.texts()) {
                post(route, "text/plain", text);
            }
        }
    }

    /** A status other than 200 is thrown. */
    private void post(String route, String type, String body) throws IOException {
        HttpURLConnection connection = (HttpURLConnection)
                URI.create(address.get() + "/v1/" + route).toURL().openConnection();
        connection.setDoOutput(true);
        connection.setRequestProperty("Content-Type", type);
        connection.getOutputStream().write(body.getBytes(UTF_8));
        try (InputStream answer = connection.getInputStream()) {
            answer.transferTo(OutputStream.nullOutputStream());
        }
    }
}
