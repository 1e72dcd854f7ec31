package org.arpent.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Keeps the members of plural entities among the attributes of mentions, in CorefUD's notation: {@code e1<e3,e2<e3} says
 * that e3 is made of e1 and e2. A file puts that on a word, so the mention that holds it may be of another entity.
 */
final class SplitAntecedents {
    private static final String KEY = "SplitAnte";

    private SplitAntecedents() {}

    static Map<String, List<String>> read(List<Chain> chains) {
        Map<String, List<String>> members = new LinkedHashMap<>();
        for (Chain chain : chains) {
            for (Markable mention : chain.mentions()) {
                for (String link : mention.attributes().getOrDefault(KEY, "").split(",", -1)) {
                    String[] ids = link.split("<", -1);
                    if (ids.length == 2) {
                        members.computeIfAbsent(ids[1], id -> new ArrayList<>()).add(ids[0]);
                    }
                }
            }
        }
        return Collections.unmodifiableMap(valid(members, chains));
    }

    /** The chains with these members, each on its entity's first mention, and with no others. */
    static List<Chain> write(List<Chain> chains, Map<String, List<String>> members) {
        Map<String, List<String>> valid = valid(members, chains);
        List<Chain> written = new ArrayList<>();
        for (Chain chain : chains) {
            String links = valid.getOrDefault(chain.id(), List.of()).stream()
                    .map(member -> member + "<" + chain.id())
                    .collect(Collectors.joining(","));
            List<Markable> mentions = new ArrayList<>();
            for (Markable mention : chain.mentions()) {
                mentions.add(with(mention, mentions.isEmpty() ? links : ""));
            }
            written.add(new Chain(chain.id(), mentions));
        }
        return written;
    }

    /** A plural has two members or more, which are other entities of its document. */
    private static Map<String, List<String>> valid(Map<String, List<String>> members, List<Chain> chains) {
        Set<String> ids = chains.stream()
                .filter(chain -> !chain.mentions().isEmpty())
                .map(Chain::id)
                .collect(Collectors.toSet());
        Map<String, List<String>> valid = new LinkedHashMap<>();
        members.forEach((plural, given) -> {
            Set<String> distinct = new LinkedHashSet<>(given);
            if (ids.contains(plural)
                    && ids.containsAll(distinct)
                    && !distinct.contains(plural)
                    && distinct.size() > 1) {
                valid.put(plural, List.copyOf(distinct));
            }
        });
        return valid;
    }

    private static Markable with(Markable mention, String links) {
        if (mention.attributes().getOrDefault(KEY, "").equals(links)) {
            return mention;
        }
        Map<String, String> attributes = new HashMap<>(mention.attributes());
        attributes.compute(KEY, (key, old) -> links.isEmpty() ? null : links);
        return new Markable(mention.span(), mention.head(), mention.type(), attributes, mention.line());
    }
}
