package org.arpent.cli.server;

import java.util.List;
import java.util.Map;
import org.arpent.Resolver;

/** The loaded models. A request can only choose among them, so it never names a file. */
public record ServedModels(Resolver usual, Map<String, Resolver> named) {
    public ServedModels {
        named = Map.copyOf(named);
    }

    List<String> names() {
        return named.keySet().stream().sorted().toList();
    }

    Resolver get(String name) {
        Resolver resolver = named.get(name);
        if (resolver == null) {
            throw HttpException.bad(
                    named.isEmpty()
                            ? "this server has one model, so leave out 'model'"
                            : "model: '" + name + "' is not one of " + String.join(", ", names()));
        }
        return resolver;
    }
}
