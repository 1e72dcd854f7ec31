package org.arpent.format.conllu;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.arpent.document.Chain;
import org.arpent.format.conll.Row;

/** Gives entities ids that are unique in a file. A document keeps its own unless they are bare numbers or taken. */
final class EntityIds {
    private static final Pattern WELL_FORMED = Pattern.compile("[A-Za-z][\\w.#]*");

    private final Set<String> kept = new HashSet<>();

    /** The ids from e1 up to this one are taken. */
    private int last;

    /** The new id for each old one. */
    Map<String, String> assign(List<Chain> chains) {
        boolean keep = chains.stream().map(Chain::id).allMatch(this::isFree);
        Map<String, String> names = new HashMap<>();
        for (Chain chain : chains) {
            names.put(chain.id(), keep ? chain.id() : next());
        }
        if (keep) {
            kept.addAll(names.keySet());
        }
        return names;
    }

    private boolean isFree(String id) {
        int number = id.startsWith("e") ? Row.number(id.substring(1)) : -1;
        return WELL_FORMED.matcher(id).matches() && !kept.contains(id) && (number < 1 || number > last);
    }

    private String next() {
        do {
            last++;
        } while (kept.contains("e" + last));
        return "e" + last;
    }
}
