package org.arpent.resolution.name;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.tree.Parse;

/** Gives each use of a name that several bear, such as "Miss Vane", to one of them. */
final class AmbiguousNames {
    /** A referent named this many words before counts as much as being by far the most named. */
    private static final double REACH = 400;

    private static final double NEAREST = 20;

    /** In "Miss Vane wrote to Lucy", a sentence hardly calls one person by two names. */
    private static final double BESIDE_OWN_NAME = 0.02;

    private final Map<NameUse, Float> probabilities = new HashMap<>();
    private final Parse parse;

    AmbiguousNames(Parse parse) {
        this.parse = parse;
    }

    /**
     * Settles the uses of one name. Each goes to the candidate with the highest sum of its share of the anchors and its
     * nearness.
     *
     * @param anchors for each candidate, where it is named beyond doubt
     */
    void settle(List<NameUse> uses, Map<Referent, List<NameUse>> anchors) {
        Map<Referent, int[]> positions = new LinkedHashMap<>();
        anchors.forEach((referent, own) -> positions.put(
                referent, own.stream().mapToInt(NameUse::start).sorted().toArray()));
        double all = positions.values().stream().mapToInt(own -> own.length + 1).sum();
        uses.forEach(use -> settle(use, positions, all));
    }

    private void settle(NameUse use, Map<Referent, int[]> anchors, double all) {
        Referent best = anchors.keySet().iterator().next();
        double highest = 0;
        double sum = 0;
        for (Map.Entry<Referent, int[]> candidate : anchors.entrySet()) {
            int[] positions = candidate.getValue();
            int found = Arrays.binarySearch(positions, use.start());
            int next = found < 0 ? -found - 1 : found;
            double weight = (positions.length + 1) / all
                    + (next == 0 ? 0 : REACH / (use.start() - positions[next - 1] + NEAREST))
                    + (next == positions.length ? 0 : REACH / 4 / (positions[next] - use.start() + REACH / 4));
            if (sharesSentence(use, positions, next - 1) || sharesSentence(use, positions, next)) {
                weight *= BESIDE_OWN_NAME;
            }
            sum += weight;
            if (weight > highest) {
                highest = weight;
                best = candidate.getKey();
            }
        }
        best.uses.add(use);
        probabilities.put(use, (float) (highest / sum));
    }

    private boolean sharesSentence(NameUse use, int[] positions, int index) {
        return index >= 0
                && index < positions.length
                && parse.sentence(positions[index]) == parse.sentence(use.start());
    }

    /** The share of the weight that the chosen referent had, or 1 for a use that was never in doubt. */
    float probability(NameUse use) {
        return probabilities.getOrDefault(use, 1f);
    }
}
