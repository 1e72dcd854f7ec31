package org.arpent.resolution.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecodersTest {
    private static final Duration AMPLE = Duration.ofMinutes(5);

    private final List<String> warnings = new ArrayList<>();

    /** Each mention's scores for the mentions just before it, nearest first. */
    private static List<CandidateScores> links(float[]... scores) {
        return IntStream.range(0, scores.length)
                .mapToObj(right -> new CandidateScores(
                        IntStream.range(0, scores[right].length)
                                .map(i -> right - 1 - i)
                                .toArray(),
                        scores[right]))
                .toList();
    }

    private static float[] scores(float... scores) {
        return scores;
    }

    private int[] decode(String name, boolean ranked, Duration limit, List<CandidateScores> links) {
        MentionPartition partition =
                Decoders.named(name, ranked, limit).orElseThrow().decode(links, warnings::add);
        return IntStream.range(0, links.size()).map(partition::entityOf).toArray();
    }

    @Test
    void eachDecoderReadsTheSameScoresInItsOwnWay() {
        List<CandidateScores> links = links(scores(), scores(-5), scores(1, 2), scores(0.5f, -1, -3));
        assertThat(decode("closest-first", false, AMPLE, links)).containsExactly(0, 1, 1, 1);
        assertThat(decode("best-first", false, AMPLE, links)).containsExactly(0, 1, 0, 0);
        assertThat(decode("aggressive-merge", false, AMPLE, links)).containsExactly(0, 0, 0, 0);
        assertThat(decode("min-cut", false, AMPLE, links)).containsExactly(0, 1, 0, 3);
        assertThat(decode("ilp", false, AMPLE, links)).containsExactly(0, 1, 0, 3);
    }

    @Test
    void theIlpIsTheBestOfAllPartitions() {
        Random random = new Random(1);
        int greedyMisses = 0;
        for (int trial = 0; trial < 250; trial++) {
            List<CandidateScores> links = random(random, 1 + trial % 8, trial % 3 == 0 ? 3 : 8);
            double best = best(links, new int[links.size()], 0, 0);
            assertThat(sum(links, decode("ilp", false, AMPLE, links))).isCloseTo(best, within(1e-6));
            assertThat(warnings).isEmpty();
            greedyMisses += sum(links, decode("ilp", false, Duration.ZERO, links)) < best - 1e-6 ? 1 : 0;
            warnings.clear();
        }
        assertThat(greedyMisses).as("cases that needed the solver").isPositive();
    }

    @Test
    void outOfTimeTheIlpMergesGreedilyAndSaysSo() {
        List<CandidateScores> links = random(new Random(2), 30, 30);
        assertThat(sum(links, decode("ilp", false, Duration.ZERO, links))).isPositive();
        assertThat(warnings).singleElement().asString().contains("fell back to greedy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"min-cut", "ilp"})
    void aRankersSilenceAboutAnEntitysOtherMentionsDoesNotSplitIt(String decoder) {
        // The last mention prefers the second entity, but is so sure of the first too that it outweighs the doubt.
        List<CandidateScores> links =
                links(scores(), scores(4), scores(5, -20), scores(-20, -20, -20), scores(-1), scores(6, 3));
        assertThat(decode(decoder, true, AMPLE, links)).containsExactly(0, 0, 0, 3, 3, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"min-cut", "ilp"})
    void aLongDocumentSurvivesAFewWrongLinks(String decoder) {
        float[][] scores = new float[3000][];
        for (int right = 0; right < scores.length; right++) {
            scores[right] = new float[Math.min(right, 12)];
            for (int i = 0; i < scores[right].length; i++) {
                scores[right][i] = i % 3 == 2 ? 1 : i == 0 && right % 100 == 0 ? 0.5f : -1;
            }
        }
        assertThat(decode(decoder, false, AMPLE, links(scores)))
                .containsExactly(
                        IntStream.range(0, scores.length).map(i -> i % 3).toArray());
    }

    private static List<CandidateScores> random(Random random, int mentions, int window) {
        float[][] scores = new float[mentions][];
        for (int right = 0; right < mentions; right++) {
            scores[right] = new float[Math.min(right, window)];
            for (int i = 0; i < scores[right].length; i++) {
                scores[right][i] = (random.nextInt(41) - 18) / 8f;
            }
        }
        return links(scores);
    }

    private static double sum(List<CandidateScores> links, int[] entities) {
        double sum = 0;
        for (int right = 0; right < links.size(); right++) {
            CandidateScores own = links.get(right);
            for (int i = 0; i < own.scores().length; i++) {
                sum += entities[own.candidates()[i]] == entities[right] ? own.scores()[i] : 0;
            }
        }
        return sum;
    }

    /** Tries each entity so far for the next mention, and a new one. */
    private static double best(List<CandidateScores> links, int[] entities, int next, int used) {
        if (next == entities.length) {
            return sum(links, entities);
        }
        double best = Double.NEGATIVE_INFINITY;
        for (int entity = 0; entity <= used; entity++) {
            entities[next] = entity;
            best = Math.max(best, best(links, entities, next + 1, Math.max(used, entity + 1)));
        }
        return best;
    }
}
