package org.arpent.cli.server;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The names that a request may have in its {@code Host} and {@code Origin}. A browser lets any web page send requests
 * to the loopback address, and read the answers too if the page's own name is made to point there (DNS rebinding). Both
 * headers then name that page's site, and it cannot change them.
 */
final class AllowedHosts {
    private static final Pattern LOOPBACK =
            Pattern.compile("([a-z0-9.-]+\\.)?localhost|127(\\.\\d{1,3}){3}|\\[(::1|(0:){7}1)]");

    /** What stands around the name in a header: a scheme before it; a final dot, a port or a slash after it. */
    private static final Pattern AROUND = Pattern.compile("^[a-z]+://|\\.?(:\\d+)?/?$");

    private final Set<String> names = new HashSet<>();
    private final boolean any;

    /**
     * @param listening the server's address. Off the loopback, any name is taken unless there are {@code others}
     * @param others the names by which a proxy, or a page of another site, may come
     */
    AllowedHosts(String listening, List<String> others) {
        names.add(name(listening));
        others.forEach(other -> names.add(name(other)));
        any = others.isEmpty() && !isLoopback(listening);
    }

    /** The answer to a request with these headers, if it is refused. */
    Optional<Response> refusal(@Nullable String host, @Nullable String origin) {
        return check("is addressed to", host).or(() -> check("comes from a page of", origin));
    }

    private Optional<Response> check(String relation, @Nullable String header) {
        return Optional.ofNullable(header)
                .map(AllowedHosts::name)
                .filter(name ->
                        !any && !names.contains(name) && !LOOPBACK.matcher(name).matches())
                .map(name -> Response.error(
                        403,
                        "this request " + relation + " '" + name + "', which the server does not know; if that is"
                                + " your proxy or your site, name it with --allow-host"));
    }

    private static String name(String header) {
        return AROUND.matcher(header.strip().toLowerCase(Locale.ROOT)).replaceAll("");
    }

    private static boolean isLoopback(String address) {
        try {
            return InetAddress.getByName(address).isLoopbackAddress();
        } catch (UnknownHostException e) {
            // The server is about to fail for the same reason, and says so then.
            return true;
        }
    }
}
