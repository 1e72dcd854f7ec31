package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.arpent.assignment.Assignment;

/** The best one-to-one pairing of key and response mentions under some weight. Both lists are in text order. */
final class BestPairing {
    record MentionPair(AlignedMention key, AlignedMention response) {}

    private BestPairing() {}

    /** Weighs only the mentions whose spans cross. */
    static List<MentionPair> ofCrossing(
            List<AlignedMention> key,
            List<AlignedMention> response,
            ToDoubleBiFunction<AlignedMention, AlignedMention> weight) {
        List<Assignment.Edge> edges = new ArrayList<>();
        List<Integer> open = new ArrayList<>();
        int next = 0;
        for (int k = 0; k < key.size(); k++) {
            AlignedMention mention = key.get(k);
            while (next < response.size()
                    && response.get(next).span().start() < mention.span().start()) {
                open.add(next++);
            }
            open.removeIf(r -> response.get(r).span().end() <= mention.span().start());
            List<Integer> crossing = new ArrayList<>(open);
            for (int r = next;
                    r < response.size()
                            && response.get(r).span().start() < mention.span().end();
                    r++) {
                crossing.add(r);
            }
            for (int r : crossing) {
                double value = weight.applyAsDouble(mention, response.get(r));
                if (value > 0) {
                    edges.add(new Assignment.Edge(k, r, value));
                }
            }
        }
        return solve(key, response, edges);
    }

    /** Edges run from indices of the key to those of the response. */
    static List<MentionPair> solve(
            List<AlignedMention> key, List<AlignedMention> response, List<Assignment.Edge> edges) {
        int[] partner = Assignment.solve(key.size(), response.size(), edges);
        List<MentionPair> pairs = new ArrayList<>();
        for (int k = 0; k < partner.length; k++) {
            if (partner[k] != Assignment.NONE) {
                pairs.add(new MentionPair(key.get(k), response.get(partner[k])));
            }
        }
        return pairs;
    }
}
