package org.arpent.decode;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The decoders by the names that options and model files use. */
public final class Decoders {
    public static final String DEFAULT = "best-first";

    /** How long the ILP solver may work on one document. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    private static final float HALF_THE_ODDS = 0.693f;

    private Decoders() {}

    /** A decoder for pairs that were scored each on its own. */
    public static Optional<Decoding> named(String name) {
        return named(name, false, TIME_LIMIT);
    }

    /**
     * A decoder for the scores of any model.
     *
     * @param ranked whether the scores are a ranker's. Each presupposes the best links before it, and one link speaks
     *     for a whole entity. So those links stand, and min-cut and ILP decide which of their entities to merge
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

    /** Where a new entity is out of the question, even a ranker's worst link is positive. So only its best ones count. */
    private static Decoding amongTheBest(Decoding decoding) {
        return (links, warnings) ->
                decoding.decode(links.stream().map(Decoders::nearBest).toList(), warnings);
    }

    private static CandidateScores nearBest(CandidateScores links) {
        int best = links.best();
        float bar = best < 0 ? 0 : Math.max(0, links.scores()[best] - HALF_THE_ODDS);
        float[] scores = links.scores().clone();
        for (int i = 0; i < scores.length; i++) {
            scores[i] -= bar;
        }
        return new CandidateScores(links.candidates(), scores);
    }

    private static Decoding global(boolean ranked, BiConsumer<Graph, Consumer<String>> clustering) {
        return (links, warnings) -> {
            MentionPartition partition =
                    ranked ? Decoding.BEST_FIRST.decode(links, warnings) : new MentionPartition(links.size());
            clustering.accept(Graph.of(links, partition), warnings);
            return partition;
        };
    }
}
