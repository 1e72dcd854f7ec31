package org.arpent.rewrite;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.arpent.support.io.Resources;

/** A language's closed classes, from a resource with lines of the form {@code list: word word=value}. */
final class ClosedClasses {
    private final Map<String, Map<String, String>> lists = new HashMap<>();

    /** In the resource, an underscore stands for a space. */
    ClosedClasses(String resource) {
        Resources.lines(ClosedClasses.class, resource).forEach(this::read);
    }

    boolean has(String list, String word) {
        return value(list, word).isPresent();
    }

    Optional<String> value(String list, String word) {
        return Optional.ofNullable(Objects.requireNonNull(lists.get(list), list).get(word));
    }

    private void read(String line) {
        String[] sides = line.split(": ", 2);
        Map<String, String> list = lists.computeIfAbsent(sides[0], name -> new HashMap<>());
        for (String entry : sides[1].split(" ")) {
            String[] pair = entry.replace('_', ' ').split("=", 2);
            list.put(pair[0], pair[pair.length - 1]);
        }
    }
}
