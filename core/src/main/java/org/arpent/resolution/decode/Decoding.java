package org.arpent.resolution.decode;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** A way to turn link scores, which need not be transitive, into a partition of the mentions. */
@FunctionalInterface
public interface Decoding {
    /** Each mention joins its nearest positive candidate (Soon, Ng and Lim 2001). */
    Decoding CLOSEST_FIRST = (links, warnings) -> greedy(links, CandidateScores::closest);

    /** Each mention joins its best positive candidate (Ng and Cardie 2002). */
    Decoding BEST_FIRST = (links, warnings) -> greedy(links, CandidateScores::best);

    /** The transitive closure of all positive links (McCarthy and Lehnert 1995). */
    Decoding AGGRESSIVE_MERGE = (links, warnings) -> {
        MentionPartition partition = new MentionPartition(links.size());
        for (int right = 0; right < links.size(); right++) {
            CandidateScores own = links.get(right);
            for (int i = 0; i < own.scores().length; i++) {
                if (own.scores()[i] > 0) {
                    partition.merge(own.candidates()[i], right);
                }
            }
        }
        return partition;
    };

    /** Decodes the links of each mention, in text order. */
    MentionPartition decode(List<CandidateScores> links, Consumer<String> warnings);

    private static MentionPartition greedy(List<CandidateScores> links, ToIntFunction<CandidateScores> choice) {
        MentionPartition partition = new MentionPartition(links.size());
        for (int right = 0; right < links.size(); right++) {
            int chosen = choice.applyAsInt(links.get(right));
            if (chosen >= 0) {
                partition.merge(links.get(right).candidates()[chosen], right);
            }
        }
        return partition;
    }
}
