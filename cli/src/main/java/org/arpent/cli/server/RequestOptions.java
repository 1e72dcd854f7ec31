package org.arpent.cli.server;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.arpent.cli.report.JsonObject;

/** A request's options, named and spelt as on the command line. A mistyped one is refused, not ignored. */
final class RequestOptions {
    private enum Flag {
        TRUE,
        FALSE
    }

    private final Map<String, String> values;

    RequestOptions(Map<String, String> values, String... known) {
        for (String name : values.keySet()) {
            if (!List.of(known).contains(name)) {
                throw HttpException.bad("'" + name + "' is unknown here; there are " + String.join(", ", known));
            }
        }
        this.values = values;
    }

    Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name));
    }

    <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
        List<E> constants = Arrays.asList(type.getEnumConstants());
        List<String> names = constants.stream().map(JsonObject::name).toList();
        return text(name)
                .map(value -> constants.stream()
                        .filter(constant -> JsonObject.name(constant).equalsIgnoreCase(value))
                        .findFirst()
                        .orElseThrow(() -> HttpException.bad(
                                name + ": '" + value + "' is not one of " + String.join(", ", names))));
    }

    boolean flag(String name) {
        return flag(name, false);
    }

    boolean flag(String name, boolean otherwise) {
        return choice(name, Flag.class).map(Flag.TRUE::equals).orElse(otherwise);
    }

    Optional<Integer> integer(String name, int least, int most) {
        return text(name).map(value -> {
            if (!value.matches("\\d{1,18}") || Long.parseLong(value) < least || Long.parseLong(value) > most) {
                throw HttpException.bad(name + ": '" + value + "' is not a whole number from " + least + " to " + most);
            }
            return Integer.valueOf(value);
        });
    }

    Optional<Double> probability(String name) {
        return text(name).map(value -> {
            if (!value.matches("(\\d++(\\.\\d*+)?|\\.\\d++)([eE][-+]?\\d++)?") || Double.parseDouble(value) > 1) {
                throw HttpException.bad(name + ": '" + value + "' is not a number from 0 to 1");
            }
            return Double.valueOf(value);
        });
    }
}
