package org.arpent.resolution.decode;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The decoders by the names that options and model files use. */
public final class Decoders {
    public static final String DEFAULT = "best-first";

    /** How long the ILP solver may work on one document. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    private static final float LOG_2 = 0.693f;

    private Decoders() {}

    /** A decoder for pairs that were scored each on its own. */
    public static Optional<Decoding> named(String name) {
        return named(name, false, TIME_LIMIT);
    }

    /**
     * A decoder for the scores of any model.
     *
     * @param ranked whether the scores come from a ranker. A ranker scores each mention assuming that all earlier
     *     mentions took their best links, and scores a whole entity through one of its mentions. So min-cut and ILP
     *     keep those best links, and only decide which of the resulting entities to merge
     */
    public static Optional<Decoding> named(String name, boolean ranked, Duration limit) {
        return Optional.ofNullable(
                switch (name) {
                    case "closest-first" -> ranked ? amongTheBest(Decoding.CLOSEST_FIRST) : Decoding.CLOSEST_FIRST;
                    case DEFAULT -> Decoding.BEST_FIRST;
                    case "aggressive-merge" ->
                        ranked ? amongTheBest(Decoding.AGGRESSIVE_MERGE) : Decoding.AGGRESSIVE_MERGE;
                    case "min-cut" -> global(ranked, (graph, warnings) -> MinCut.cluster(graph));
                    case "ilp" -> global(ranked, (graph, warnings) -> Ilp.cluster(graph, limit, warnings));
                    default -> null;
                });
    }

    /**
     * Limits a decoder to the links that have at least half the odds of the mention's best. A ranker's scores are
     * relative to starting a new entity, so for a clear anaphor even the worst link is positive.
     */
    private static Decoding amongTheBest(Decoding decoding) {
        return (links, warnings) ->
                decoding.decode(links.stream().map(Decoders::nearBest).toList(), warnings);
    }

    private static CandidateScores nearBest(CandidateScores links) {
        int best = links.best();
        float bar = best < 0 ? 0 : Math.max(0, links.scores()[best] - LOG_2);
        float[] scores = links.scores().clone();
        for (int i = 0; i < scores.length; i++) {
            scores[i] -= bar;
        }
        return new CandidateScores(links.candidates(), scores);
    }

    private static Decoding global(boolean ranked, BiConsumer<ClusterGraph, Consumer<String>> clustering) {
        return (links, warnings) -> {
            MentionPartition partition =
                    ranked ? Decoding.BEST_FIRST.decode(links, warnings) : new MentionPartition(links.size());
            clustering.accept(ClusterGraph.of(links, partition), warnings);
            return partition;
        };
    }
}
