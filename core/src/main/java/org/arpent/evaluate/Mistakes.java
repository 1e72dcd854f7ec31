package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.document.Span;
import org.arpent.evaluate.Mistake.Kind;

/** Lists a response's mistakes. Recall errors and precision errors are the same search with the sides swapped. */
final class Mistakes {
    private final Matching matching;
    private final Matching withSingletons;
    private final MentionTypes types;
    private final List<Mistake> found = new ArrayList<>();

    Mistakes(Matching matching, Matching withSingletons) {
        this.matching = matching;
        this.withSingletons = withSingletons;
        types = new MentionTypes(matching.key().layout(), matching.response().layout());
    }

    List<Mistake> all() {
        findMentions();
        Map<Site, Integer> responseEntityOf = matching.response().entityOf();
        for (List<Site> entity : matching.key().entities()) {
            findLinks(entity, pieces(entity, matching.responseOf(), responseEntityOf), true);
        }
        Map<Site, Integer> keyEntityOf = matching.key().entityOf();
        for (List<Site> entity : matching.response().entities()) {
            findLinks(entity, pieces(entity, matching.keyOf(), keyEntityOf), false);
        }
        found.sort(Comparator.comparing(Mistake::kind));
        return List.copyOf(found);
    }

    /** The matched mentions of an entity, by the entity that holds them on the other side, in text order. */
    static Map<Integer, List<Site>> pieces(List<Site> entity, Map<Site, Site> twins, Map<Site, Integer> otherEntityOf) {
        Map<Integer, List<Site>> pieces = new LinkedHashMap<>();
        for (Site mention : entity) {
            Site twin = twins.get(mention);
            Integer other = twin == null ? null : otherEntityOf.get(twin);
            if (other != null) {
                pieces.computeIfAbsent(other, e -> new ArrayList<>()).add(mention);
            }
        }
        return pieces;
    }

    private void findMentions() {
        Map<Site, Site> attempts = new HashMap<>();
        Pairing.ofCrossing(matching.missing(), matching.extra(), this::nearness)
                .forEach(couple -> attempts.put(couple.key(), couple.response()));
        for (Site mention : matching.key().mentions()) {
            Site twin = matching.responseOf().get(mention);
            Site attempt = attempts.get(mention);
            if (attempt != null) {
                addBoundary(mention, attempt, "");
            } else if (twin == null) {
                boolean alone = withSingletons.responseOf().containsKey(mention);
                addMention(Kind.MISSING_MENTION, mention, alone ? "a singleton in the response" : "");
            } else if (!twin.span().equals(mention.span()) && !mention.zero()) {
                addBoundary(mention, twin, "scored as a match");
            }
        }
        Set<Site> attempted = new HashSet<>(attempts.values());
        for (Site mention : matching.extra()) {
            if (!attempted.contains(mention)) {
                boolean alone = withSingletons.keyOf().containsKey(mention);
                addMention(Kind.EXTRA_MENTION, mention, alone ? "a singleton in the key" : "");
            }
        }
    }

    /** Dice's coefficient. Where a tree tells, two mentions are about the same thing only if each has the other's head. */
    private double nearness(Site key, Site response) {
        boolean sameThing = !types.isParsed(key)
                || (key.span().contains(response.head()) && response.span().contains(key.head()));
        return sameThing
                ? 2.0
                        * key.sharedWords(response)
                        / (key.span().size() + response.span().size())
                : 0;
    }

    private void addMention(Kind kind, Site mention, String detail) {
        found.add(new Mistake(kind, types.of(mention), detail, List.of(mention.span())));
    }

    private void addBoundary(Site key, Site response, String detail) {
        int shared = key.sharedWords(response);
        boolean covers = shared == key.span().size();
        boolean inside = shared == response.span().size();
        String type = covers ? (inside ? "other head" : "too long") : (inside ? "too short" : "shifted");
        found.add(new Mistake(Kind.WRONG_BOUNDARY, type, detail, List.of(key.span(), response.span())));
    }

    /** Each piece but the first, and each unmatched mention, lacks one link: that to the mention just before it. */
    private void findLinks(List<Site> entity, Map<Integer, List<Site>> pieces, boolean inKey) {
        List<Site> firsts = pieces.values().stream().map(piece -> piece.get(0)).toList();
        if (firsts.size() > 1) {
            List<Span> spans = firsts.stream().map(Site::span).toList();
            String detail = (firsts.size() > 3 ? "4 or more" : firsts.size()) + " pieces";
            found.add(new Mistake(
                    inKey ? Kind.SPLIT_ENTITY : Kind.MERGED_ENTITY, types.of(entity.get(0)), detail, spans));
        }
        Set<Site> starts = new HashSet<>(firsts);
        Map<Site, Site> twins = inKey ? matching.responseOf() : matching.keyOf();
        for (int i = 1; i < entity.size(); i++) {
            Site antecedent = entity.get(i - 1);
            Site anaphor = entity.get(i);
            if (starts.contains(anaphor) || !twins.containsKey(anaphor)) {
                String detail = twins.containsKey(anaphor) && twins.containsKey(antecedent)
                        ? (types.shareHeadWord(antecedent, anaphor) ? "same head word" : "other head word")
                        : (inKey ? "a mention is missing" : "a mention is extra");
                found.add(new Mistake(
                        inKey ? Kind.MISSED_LINK : Kind.WRONG_LINK,
                        types.of(anaphor) + " -> " + types.of(antecedent),
                        detail,
                        List.of(antecedent.span(), anaphor.span())));
            }
        }
    }
}
