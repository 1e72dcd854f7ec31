package org.arpent.onnx;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.support.progress.Progress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rate limits, the token and proxies, against servers on the loopback address. */
@Timeout(60)
class HubConnectionTest {
    private static final String TOKEN = "made-up-token";

    @TempDir
    Path home;

    private final Map<String, String> variables = new HashMap<>();
    private final List<String> waits = new ArrayList<>();
    private MockHub hub;
    private MockHub other;
    private EncoderId id;

    @BeforeEach
    void publish() throws IOException {
        Path published = TinyCheckpoint.write(home.resolve("published"));
        hub = new MockHub(published);
        other = new MockHub(published);
        id = new EncoderId(MockHub.NAME, MockHub.COMMIT, Checksums.sha256(published.resolve(Checkpoint.WEIGHTS)));
        variables.put("HF_ENDPOINT", hub.endpoint());
    }

    @AfterEach
    void stop() {
        hub.close();
        other.close();
    }

    private void download() {
        Stores.in(home, variables).open(id, 1, (stage, done, total) -> {
            if (stage.startsWith("waiting") && done == 0) {
                waits.add(stage);
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"HEAD", "GET"})
    void waitsOutARateLimit(String method) {
        hub.limitedMethod = method;
        hub.rateLimits.addAll(List.of("Retry-After: 0", "Retry-After: soon", "RateLimit: \"resolvers\";r=0;t=0"));

        download();

        assertThat(waits).hasSize(3).containsOnly("waiting 0 s for the hub's rate limit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Retry-After: 40                                 | 40
            RateLimit: "resolvers";r=0;t=55                 | 55
            RateLimit: "api";r=7;t=9, "resolvers";r=0;t=200 | 200
            """)
    void waitsAsLongAsItIsAskedToUnlessInterrupted(String header, int seconds) {
        hub.rateLimits.add(header);
        Progress interrupting = (stage, done, total) -> {
            waits.add(stage);
            Thread.currentThread().interrupt();
        };

        assertThatThrownBy(() -> Stores.in(home, variables).open(id, 1, interrupting))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(waits).containsExactly("waiting " + seconds + " s for the hub's rate limit");
    }

    @Test
    void doesNotWaitForAnHour() {
        hub.rateLimits.add("Retry-After: 3600");

        assertThatThrownBy(this::download).hasMessageContainingAll("rate limit", "HF_TOKEN");
        assertThat(waits).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"429, 6, rate limit", "408, 6, status 408", "503, 6, status 503", "404, 1, check the name"})
    void asksFiveTimesMoreIfTheServerIsBusy(int status, int requests, String message) {
        hub.status = status;

        assertThatThrownBy(this::download).hasMessageContaining(message);
        assertThat(hub.requests).hasSize(requests);
    }

    @Test
    void theTokenGoesToTheHubAndNotToItsStorage() {
        variables.put("HF_TOKEN", TOKEN + "\n");
        hub.storage = other;

        download();

        assertThat(hub.authorisations).containsOnly("Bearer " + TOKEN);
        assertThat(other.authorisations).containsOnly("");
    }

    @Test
    void theTokenCanBeHeldBack() {
        variables.putAll(Map.of("HF_TOKEN", TOKEN, "HF_HUB_DISABLE_IMPLICIT_TOKEN", "1"));

        download();

        assertThat(hub.authorisations).containsOnly("");
    }

    @Test
    void aRefusedTokenIsNamedAndNotShown() {
        variables.put("HF_TOKEN", TOKEN);
        hub.status = 401;

        assertThatThrownBy(this::download)
                .hasMessageContaining("does not accept HF_TOKEN")
                .hasMessageNotContaining(TOKEN);
    }

    /** The other hub plays the proxy, and answers by itself. */
    @Test
    void everyRequestGoesThroughTheProxy() {
        variables.put("http_proxy", other.endpoint());

        download();

        assertThat(hub.requests).isEmpty();
        assertThat(other.weightRequests).containsExactly(0);
    }

    @ParameterizedTest
    @CsvSource({"HTTPS_PROXY, https, CONNECT", "HTTP_PROXY, http, HEAD"})
    void aProxyThatFailsIsNamed(String variable, String scheme, String method) throws IOException {
        try (ServerSocket proxy = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            List<String> heard = refuseAll(proxy);
            variables.put("HF_ENDPOINT", hub.endpoint().replace("http", scheme));
            variables.put(variable, "localhost:" + proxy.getLocalPort());

            assertThatThrownBy(this::download).hasMessageContainingAll("through the proxy in " + variable, "407");
            assertThat(heard.get(0))
                    .startsWith(method)
                    .contains(URI.create(hub.endpoint()).getAuthority());
        }
    }

    @Test
    void aProxyGetsThePasswordInItsAddressOnce() throws IOException {
        try (ServerSocket proxy = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            List<String> heard = refuseAll(proxy);
            variables.put("HTTP_PROXY", "http://lea:made%40up+@localhost:" + proxy.getLocalPort() + "/");

            assertThatThrownBy(this::download).hasMessageNotContaining("lea:");
            String login = "Basic " + Base64.getEncoder().encodeToString("lea:made@up+".getBytes(US_ASCII));
            assertThat(heard).filteredOn(line -> line.endsWith(login)).hasSize(1);
        }
    }

    /** Asks for a password at every request until the socket is closed, and gives the lines that it hears. */
    private static List<String> refuseAll(ServerSocket proxy) {
        List<String> heard = new CopyOnWriteArrayList<>();
        Thread thread = new Thread(() -> {
            while (!proxy.isClosed()) {
                try (Socket client = proxy.accept()) {
                    new BufferedReader(new InputStreamReader(client.getInputStream(), US_ASCII))
                            .lines()
                            .takeWhile(line -> !line.isEmpty())
                            .forEach(heard::add);
                    String answer =
                            "HTTP/1.1 407 No\r\nProxy-Authenticate: Basic realm=\"test\"\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
                    client.getOutputStream().write(answer.getBytes(US_ASCII));
                } catch (IOException closed) {
                    return;
                }
            }
        });
        thread.start();
        return heard;
    }

    @Test
    void aProxyMustBeAnAddressAndIsNotShown() {
        variables.put("HTTP_PROXY", other.endpoint().replace("http://", "socks5://lea:made-up@"));

        assertThatThrownBy(this::download).hasMessage("HTTP_PROXY: this is not an address such as http://proxy:3128");
    }

    /** No connection is opened. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                     | true
            *                      | false
            localhost, hub.example | false
            .EXAMPLE               | false
            *.example              | false
            hub.example:8443       | false
            hub.example:443        | true
            ub.example             | true
            """)
    void someHostsAreReachedDirectly(String exempt, boolean proxied) {
        Proxies proxies = new Proxies(Map.of("HTTPS_PROXY", "proxy:3128", "NO_PROXY", exempt));

        assertThat(proxies.variableFor(URI.create("https://hub.example:8443/a")).isPresent())
                .isEqualTo(proxied);
    }
}
