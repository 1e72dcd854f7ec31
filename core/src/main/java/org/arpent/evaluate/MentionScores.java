package org.arpent.evaluate;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.metric.Counts;

/** CorefUD's two scores that look at the mentions themselves, where the others need only the overlap table. */
final class MentionScores {
    private MentionScores() {}

    /** Mention overlap: the words shared under the best pairing of mentions, over the words of each side's mentions. */
    static Counts overlap(MentionMatching matching) {
        List<AlignedMention> key = copies(matching.key());
        List<AlignedMention> response = copies(matching.response());
        long shared = BestPairing.ofCrossing(key, response, AlignedMention::sharedWords).stream()
                .mapToLong(pair -> pair.key().sharedWords(pair.response()))
                .sum();
        return Counts.of(shared, words(key), words(response));
    }

    private static List<AlignedMention> copies(AlignedEntities side) {
        return side.entities().stream().flatMap(List::stream).sorted().toList();
    }

    private static long words(List<AlignedMention> mentions) {
        return mentions.stream().mapToLong(mention -> mention.span().size()).sum();
    }

    /**
     * The anaphor-level score of zeros. A zero that is not first in its entity is right when some earlier mention of
     * its key entity is also earlier in its response entity. As in the CorefUD scorer, an unpaired response zero in
     * the very place of a key zero is taken before the one that dependencies chose.
     */
    static Counts zeros(MentionMatching matching) {
        if (!matching.key().aligned().hasEmptyNodes()
                && !matching.response().aligned().hasEmptyNodes()) {
            return Counts.of(0, 0, 0);
        }
        record Place(int entity, int rank) {}
        Map<AlignedMention, Place> places = new HashMap<>();
        Set<AlignedMention> anaphors = new HashSet<>();
        List<List<AlignedMention>> entities = matching.response().entities();
        for (int e = 0; e < entities.size(); e++) {
            for (int rank = 0; rank < entities.get(e).size(); rank++) {
                AlignedMention mention = entities.get(e).get(rank);
                places.put(mention, new Place(e, rank));
                if (rank > 0 && mention.zero()) {
                    anaphors.add(mention);
                }
            }
        }
        long inKey = 0;
        long right = 0;
        for (List<AlignedMention> entity : matching.key().entities()) {
            Map<Integer, Integer> earliestRank = new HashMap<>();
            for (int rank = 0; rank < entity.size(); rank++) {
                AlignedMention mention = entity.get(rank);
                boolean inPlace =
                        places.containsKey(mention) && !matching.keyOf().containsKey(mention);
                AlignedMention partner =
                        inPlace ? mention : matching.responseOf().get(mention);
                Place place = partner == null ? null : places.get(partner);
                boolean counted = rank > 0 && mention.zero();
                inKey += counted ? 1 : 0;
                if (place != null) {
                    int earliest = earliestRank.merge(place.entity(), place.rank(), Math::min);
                    if (counted && place.rank() > 0) {
                        anaphors.add(partner);
                        right += earliest < place.rank() ? 1 : 0;
                    }
                }
            }
        }
        return Counts.of(right, inKey, anaphors.size());
    }
}
