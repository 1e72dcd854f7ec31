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
final class MistakeFinder {
    private final MentionMatching matching;
    private final MentionMatching withSingletons;
    private final MentionTypes types;
    private final List<Mistake> found = new ArrayList<>();

    MistakeFinder(MentionMatching matching, MentionMatching withSingletons) {
        this.matching = matching;
        this.withSingletons = withSingletons;
        types = new MentionTypes(matching.key().aligned(), matching.response().aligned());
    }

    List<Mistake> all() {
        findMentions();
        Map<AlignedMention, Integer> responseEntityOf = matching.response().entityOf();
        for (List<AlignedMention> entity : matching.key().entities()) {
            findLinks(entity, pieces(entity, matching.responseOf(), responseEntityOf), true);
        }
        Map<AlignedMention, Integer> keyEntityOf = matching.key().entityOf();
        for (List<AlignedMention> entity : matching.response().entities()) {
            findLinks(entity, pieces(entity, matching.keyOf(), keyEntityOf), false);
        }
        found.sort(Comparator.comparing(Mistake::kind));
        return List.copyOf(found);
    }

    /** The matched mentions of an entity, by the entity that holds them on the other side, in text order. */
    static Map<Integer, List<AlignedMention>> pieces(
            List<AlignedMention> entity,
            Map<AlignedMention, AlignedMention> partners,
            Map<AlignedMention, Integer> otherEntityOf) {
        Map<Integer, List<AlignedMention>> pieces = new LinkedHashMap<>();
        for (AlignedMention mention : entity) {
            AlignedMention partner = partners.get(mention);
            Integer other = partner == null ? null : otherEntityOf.get(partner);
            if (other != null) {
                pieces.computeIfAbsent(other, e -> new ArrayList<>()).add(mention);
            }
        }
        return pieces;
    }

    private void findMentions() {
        Map<AlignedMention, AlignedMention> nearMisses = new HashMap<>();
        BestPairing.ofCrossing(matching.missing(), matching.extra(), this::diceOverlap)
                .forEach(pair -> nearMisses.put(pair.key(), pair.response()));
        for (AlignedMention mention : matching.key().mentions()) {
            AlignedMention partner = matching.responseOf().get(mention);
            AlignedMention nearMiss = nearMisses.get(mention);
            if (nearMiss != null) {
                addBoundary(mention, nearMiss, "");
            } else if (partner == null) {
                boolean alone = withSingletons.responseOf().containsKey(mention);
                addMention(Kind.MISSING_MENTION, mention, alone ? "a singleton in the response" : "");
            } else if (!partner.span().equals(mention.span()) && !mention.zero()) {
                addBoundary(mention, partner, "scored as a match");
            }
        }
        Set<AlignedMention> nearMissed = new HashSet<>(nearMisses.values());
        for (AlignedMention mention : matching.extra()) {
            if (!nearMissed.contains(mention)) {
                boolean alone = withSingletons.keyOf().containsKey(mention);
                addMention(Kind.EXTRA_MENTION, mention, alone ? "a singleton in the key" : "");
            }
        }
    }

    /** Dice's coefficient of the two spans. With a tree, it is 0 unless each span contains the other's head. */
    private double diceOverlap(AlignedMention key, AlignedMention response) {
        boolean sameThing = !types.isParsed(key)
                || (key.span().contains(response.head()) && response.span().contains(key.head()));
        return sameThing
                ? 2.0
                        * key.sharedWords(response)
                        / (key.span().size() + response.span().size())
                : 0;
    }

    private void addMention(Kind kind, AlignedMention mention, String detail) {
        found.add(new Mistake(kind, types.of(mention), detail, List.of(mention.span())));
    }

    private void addBoundary(AlignedMention key, AlignedMention response, String detail) {
        int shared = key.sharedWords(response);
        boolean covers = shared == key.span().size();
        boolean inside = shared == response.span().size();
        String type = covers ? (inside ? "other head" : "too long") : (inside ? "too short" : "shifted");
        found.add(new Mistake(Kind.WRONG_BOUNDARY, type, detail, List.of(key.span(), response.span())));
    }

    /**
     * Finds the links of an entity that the other side lacks. One is lacking for each piece after the first and for
     * each unmatched mention, and it is reported as the link to the previous mention.
     */
    private void findLinks(List<AlignedMention> entity, Map<Integer, List<AlignedMention>> pieces, boolean inKey) {
        List<AlignedMention> firsts =
                pieces.values().stream().map(piece -> piece.get(0)).toList();
        if (firsts.size() > 1) {
            List<Span> spans = firsts.stream().map(AlignedMention::span).toList();
            String detail = (firsts.size() > 3 ? "4 or more" : firsts.size()) + " pieces";
            found.add(new Mistake(
                    inKey ? Kind.SPLIT_ENTITY : Kind.MERGED_ENTITY, types.of(entity.get(0)), detail, spans));
        }
        Set<AlignedMention> starts = new HashSet<>(firsts);
        Map<AlignedMention, AlignedMention> partners = inKey ? matching.responseOf() : matching.keyOf();
        for (int i = 1; i < entity.size(); i++) {
            AlignedMention antecedent = entity.get(i - 1);
            AlignedMention anaphor = entity.get(i);
            if (starts.contains(anaphor) || !partners.containsKey(anaphor)) {
                String detail = partners.containsKey(anaphor) && partners.containsKey(antecedent)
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
