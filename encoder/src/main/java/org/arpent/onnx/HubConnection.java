package org.arpent.onnx;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.support.progress.Interruption;
import org.arpent.support.progress.Progress;

/**
 * Sends requests to the hub and its storage. Like Hugging Face's own tools, it waits and asks again when a server is
 * busy, and shows the user's token to the hub alone.
 */
final class HubConnection {
    static final int RATE_LIMITED = 429;

    private static final int CONNECT_MILLISECONDS = 15_000;
    private static final int SILENCE_MILLISECONDS = 120_000;
    private static final Set<Integer> BUSY = Set.of(408, RATE_LIMITED, 500, 502, 503, 504);
    private static final int RETRIES = 5;
    private static final int MOST_DOUBLINGS = 3;

    /** For one request in all. The hub counts requests over five minutes, so one of its limits ends sooner. */
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(6);

    /** As in {@code RateLimit: "resolvers";r=0;t=55}: no request is left, for 55 seconds. */
    private static final Pattern EXHAUSTED = Pattern.compile(";\\s*r=0\\s*;\\s*t=(\\d{1,9})\\b");

    private final HubSettings settings;
    private final Progress progress;

    HubConnection(HubSettings settings, Progress progress) {
        this.settings = settings;
        this.progress = progress;
    }

    /** A success or a redirection, for the bytes from the one given. */
    HttpURLConnection ask(URI address, String method, long from) throws HubFailure {
        Duration waited = Duration.ZERO;
        for (int retry = 0; ; retry++) {
            HttpURLConnection answer;
            int status;
            try {
                answer = open(address, method, from);
                status = answer.getResponseCode();
            } catch (IOException e) {
                throw new HubFailure(e);
            }
            if (status >= HttpURLConnection.HTTP_OK && status < HttpURLConnection.HTTP_BAD_REQUEST) {
                return answer;
            }
            Duration pause = requestedPause(answer).orElse(backOff(retry));
            answer.disconnect();
            waited = waited.plus(pause);
            if (!BUSY.contains(status) || retry == RETRIES || waited.compareTo(LONGEST_WAIT) > 0) {
                throw new HubFailure(status);
            }
            String reason = status == RATE_LIMITED ? "the hub's rate limit" : "the hub, which is busy";
            String stage = "waiting " + pause.toSeconds() + " s for " + reason;
            progress.report(stage, 0, 1);
            sleep(pause);
            progress.report(stage, 1, 1);
        }
    }

    /** Waits before a retry, counted from 0, of a download whose connection broke. */
    void pauseBefore(int retry) {
        sleep(backOff(retry));
    }

    /** 1, 2, 4, 8, 8... times the first pause. */
    private Duration backOff(int retry) {
        return settings.firstPause().multipliedBy(1L << Math.min(retry, MOST_DOUBLINGS));
    }

    /** What the server asks for, and a first pause more, since it rounds to whole seconds. */
    private Optional<Duration> requestedPause(HttpURLConnection answer) {
        Matcher limit = EXHAUSTED.matcher(String.valueOf(answer.getHeaderField("RateLimit")));
        long seconds = limit.find() ? Long.parseLong(limit.group(1)) : answer.getHeaderFieldInt("Retry-After", -1);
        return seconds < 0
                ? Optional.empty()
                : Optional.of(settings.firstPause().plusSeconds(seconds));
    }

    private static void sleep(Duration pause) {
        try {
            Thread.sleep(pause.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    /** Unlike {@code HttpClient}, this class of the JDK notices a body that stalls. */
    private HttpURLConnection open(URI address, String method, long from) throws IOException {
        Interruption.check();
        HttpURLConnection connection = settings.proxies().open(address);
        connection.setRequestMethod(method);
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout(CONNECT_MILLISECONDS);
        connection.setReadTimeout(SILENCE_MILLISECONDS);
        connection.setRequestProperty("User-Agent", "arpent");
        connection.setRequestProperty("Accept", "*/*");
        connection.setRequestProperty("Accept-Encoding", "identity");
        if (from > 0) {
            connection.setRequestProperty("Range", "bytes=" + from + "-");
        }
        if (!settings.token().isEmpty() && isHub(address)) {
            connection.setRequestProperty("Authorization", "Bearer " + settings.token());
        }
        return connection;
    }

    private boolean isHub(URI address) {
        URI hub = URI.create(settings.endpoint());
        return hub.getScheme().equalsIgnoreCase(address.getScheme())
                && hub.getAuthority().equalsIgnoreCase(address.getAuthority());
    }
}
