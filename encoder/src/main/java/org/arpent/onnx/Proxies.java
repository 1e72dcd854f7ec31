package org.arpent.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.net.URLDecoder;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.EncoderException;
import org.jspecify.annotations.Nullable;

/**
 * Opens connections through the proxy that {@code HTTPS_PROXY} or {@code HTTP_PROXY} names, except to the hosts in {@code
 * NO_PROXY}. As in Python, each may be in lower case, which wins. Java's own {@code https.proxyHost} comes before all.
 */
final class Proxies {
    private static final Pattern ADDRESS = Pattern.compile("(?i)(?:http://)?(?:(?<user>[^:/]*):(?!//)(?<password>.*)@)?"
            + "(?<host>[\\w.-]+|\\[[\\p{XDigit}:]+])(?::(?<port>\\d{1,5}))?/?");
    private static final int LAST_PORT = 65_535;

    private final Map<String, String> environment;

    Proxies(Map<String, String> environment) {
        this.environment = environment;
    }

    HttpURLConnection open(URI address) throws IOException {
        Optional<String> variable = variableFor(address);
        if (variable.isEmpty()) {
            return (HttpURLConnection) address.toURL().openConnection();
        }
        Matcher proxy = ADDRESS.matcher(value(variable.get()));
        int port = proxy.matches()
                ? Integer.parseInt(Optional.ofNullable(proxy.group("port")).orElse("80"))
                : -1;
        if (port < 0 || port > LAST_PORT) {
            // The value is not shown, since it may hold a password.
            throw new EncoderException(variable.get(), "this is not an address such as http://proxy:3128");
        }
        HttpURLConnection connection = (HttpURLConnection) address.toURL()
                .openConnection(
                        new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.group("host"), port)));
        if (proxy.group("user") != null) {
            connection.setAuthenticator(new Login(decoded(proxy.group("user")), decoded(proxy.group("password"))));
        }
        return connection;
    }

    /** The name of the variable whose proxy leads to this address, if one does. */
    Optional<String> variableFor(URI address) {
        String scheme = address.getScheme().toLowerCase(Locale.ROOT);
        if (System.getProperty(scheme + ".proxyHost") != null || isExempt(address)) {
            return Optional.empty();
        }
        return variable(scheme + "_proxy");
    }

    /** An entry is {@code *}, or a host or a domain above it, with or without a port. */
    private boolean isExempt(URI address) {
        String entries = variable("no_proxy").map(this::value).orElse("").toLowerCase(Locale.ROOT);
        String host = ("." + address.getHost()).toLowerCase(Locale.ROOT);
        return Stream.of(entries.split("[,\\s]+"))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> "." + entry.replaceFirst("^\\*?\\.", ""))
                .anyMatch(domain -> domain.equals(".*")
                        || host.endsWith(domain)
                        || (host + ":" + address.getPort()).endsWith(domain));
    }

    private Optional<String> variable(String lowerCase) {
        return Stream.of(lowerCase, lowerCase.toUpperCase(Locale.ROOT))
                .filter(name -> !value(name).isEmpty())
                .findFirst();
    }

    private String value(String variable) {
        return environment.getOrDefault(variable, "").strip();
    }

    /** In an address, a plus is itself, and so is a percent sign that begins no escape. */
    private static String decoded(String escaped) {
        return URLDecoder.decode(
                escaped.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    /** Answers the proxy, and no server behind it. It does so once, or Java would try a wrong password twenty times. */
    private static final class Login extends Authenticator {
        private final PasswordAuthentication credentials;
        private boolean tried;

        Login(String user, String password) {
            credentials = new PasswordAuthentication(user, password.toCharArray());
        }

        @Override
        protected @Nullable PasswordAuthentication getPasswordAuthentication() {
            if (tried || getRequestorType() != RequestorType.PROXY) {
                return null;
            }
            tried = true;
            return credentials;
        }
    }
}
