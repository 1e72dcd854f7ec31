package org.arpent.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.decode.CandidateScores;
import org.arpent.decode.MentionPartition;
import org.arpent.learn.Softmax;

/**
 * What was decided for one mention.
 *
 * @param antecedent the best candidate in its own entity, or -1 if it has none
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
    static Decision of(int right, CandidateScores links, MentionPartition partition) {
        int own = partition.entityOf(right);
        Map<Integer, Integer> bestOfEntity = new LinkedHashMap<>();
        for (int i = 0; i < links.scores().length; i++) {
            int entity = partition.entityOf(links.candidates()[i]);
            if (entity == own || links.scores()[i] > LEAST_SCORE) {
                bestOfEntity.merge(entity, i, (a, b) -> links.scores()[b] > links.scores()[a] ? b : a);
            }
        }
        List<Integer> options = List.copyOf(bestOfEntity.values());
        float[] probabilities = new float[options.size() + 1];
        for (int i = 0; i < options.size(); i++) {
            probabilities[i + 1] = links.scores()[options.get(i)];
        }
        Softmax.normalise(probabilities);
        int antecedent = -1;
        float probability = probabilities[0];
        List<Rival> rivals = new ArrayList<>();
        for (int i = 0; i < options.size(); i++) {
            int candidate = links.candidates()[options.get(i)];
            if (partition.entityOf(candidate) == own) {
                antecedent = candidate;
                probability = probabilities[i + 1];
            } else if (probabilities[i + 1] >= LEAST_PROBABILITY) {
                rivals.add(new Rival(candidate, probabilities[i + 1]));
            }
        }
        rivals.sort(Comparator.comparingDouble(rival -> -rival.probability()));
        return new Decision(
                antecedent, probability, List.copyOf(rivals.subList(0, Math.min(MOST_RIVALS, rivals.size()))));
    }

    /** The same with its link given up, which becomes its best rival. */
    Decision unlinked() {
        List<Rival> all = new ArrayList<>(rivals);
        all.add(0, new Rival(antecedent, probability));
        return new Decision(
                -1, 1 - (float) all.stream().mapToDouble(Rival::probability).sum(), List.copyOf(all));
    }
}
