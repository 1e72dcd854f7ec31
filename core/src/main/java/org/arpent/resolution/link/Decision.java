package org.arpent.resolution.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.arpent.learn.Softmax;
import org.arpent.resolution.candidate.ForwardLinks;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.MentionPartition;

/**
 * What was decided for one mention.
 *
 * @param antecedent the best candidate in its own entity, or -1 if it has none. It may follow a pronoun, but links never
 *     run in a circle
 * @param probability that of its own entity or, without an antecedent, of a new one, before calibration
 * @param rivals the best candidates of the likeliest other entities, best first
 */
public record Decision(int antecedent, float probability, List<Rival> rivals) {
    private static final int MOST_RIVALS = 3;
    private static final float LEAST_SCORE = -8;
    private static final float LEAST_PROBABILITY = 0.02f;

    /** A candidate that was not chosen. */
    public record Rival(int mention, float probability) {}

    /** Each entity competes by its best link, against a new entity with a score of 0. */
    static Decision of(int right, CandidateScores links, MentionPartition partition, ForwardLinks forward) {
        int own = partition.entityOf(right);
        int[] options = bestOfEachEntity(links, own, partition);
        float[] probabilities = new float[options.length + 1];
        for (int i = 0; i < options.length; i++) {
            probabilities[i + 1] = links.scores()[options[i]];
        }
        Softmax.normalise(probabilities);
        int antecedent = -1;
        float probability = probabilities[0];
        List<Rival> rivals = new ArrayList<>();
        for (int i = 0; i < options.length; i++) {
            int candidate = links.candidates()[options[i]];
            boolean leadsAhead = candidate > right || forward.awaited(candidate, right) >= 0;
            if (partition.entityOf(candidate) == own && leadsAhead && options[i] != links.best()) {
                // The link runs the other way, from a later mention, so this one begins their entity.
                probability += probabilities[i + 1];
            } else if (partition.entityOf(candidate) == own) {
                antecedent = candidate;
                probability = probabilities[i + 1];
            } else if (probabilities[i + 1] >= LEAST_PROBABILITY) {
                rank(new Rival(candidate, probabilities[i + 1]), rivals);
            }
        }
        return new Decision(antecedent, probability, List.copyOf(rivals));
    }

    /** The index of the best link to each entity that has a chance, in the order of their first such links. */
    private static int[] bestOfEachEntity(CandidateScores links, int own, MentionPartition partition) {
        float[] scores = links.scores();
        int[] entities = new int[scores.length];
        int[] best = new int[scores.length];
        int count = 0;
        for (int i = 0; i < scores.length; i++) {
            int entity = partition.entityOf(links.candidates()[i]);
            if (entity == own || scores[i] > LEAST_SCORE) {
                int at = 0;
                while (at < count && entities[at] != entity) {
                    at++;
                }
                if (at == count || scores[i] > scores[best[at]]) {
                    entities[at] = entity;
                    best[at] = i;
                }
                count = Math.max(count, at + 1);
            }
        }
        return Arrays.copyOf(best, count);
    }

    /** Puts a rival after those that are as likely, and keeps the likeliest few. */
    private static void rank(Rival rival, List<Rival> rivals) {
        int at = rivals.size();
        while (at > 0 && rivals.get(at - 1).probability() < rival.probability()) {
            at--;
        }
        rivals.add(at, rival);
        if (rivals.size() > MOST_RIVALS) {
            rivals.remove(MOST_RIVALS);
        }
    }

    /** The same with another probability, which the rivals make room for. */
    Decision withProbability(double other) {
        double rest = Math.max(
                1 - probability, rivals.stream().mapToDouble(Rival::probability).sum());
        double factor = rest > 0 ? (1 - other) / rest : 0;
        return new Decision(
                antecedent,
                (float) other,
                rivals.stream()
                        .map(rival -> new Rival(rival.mention(), (float) (factor * rival.probability())))
                        .toList());
    }

    /** The same with its link given up, which becomes its best rival. */
    Decision unlinked() {
        List<Rival> all = new ArrayList<>(rivals);
        all.add(0, new Rival(antecedent, probability));
        return new Decision(
                -1, 1 - (float) all.stream().mapToDouble(Rival::probability).sum(), List.copyOf(all));
    }
}
