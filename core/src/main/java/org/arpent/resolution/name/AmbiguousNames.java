package org.arpent.resolution.name;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;

/** Gives each use of a name that several bear, such as "Miss Vane", to one of them. */
final class AmbiguousNames {
    /** A referent named this many words before counts as much as being by far the most named. */
    private static final double REACH = 400;

    private static final double NEAREST = 20;

    /** In "Miss Vane wrote to Lucy", a sentence hardly calls one person by two names. */
    private static final double BESIDE_OWN_NAME = 0.02;

    /** How much likelier "his son Hugh" makes the younger Hugh. */
    private static final double OF_GENERATION = 8;

    /** The most words between "son" and the name that it stands beside. */
    private static final int APPOSED = 3;

    /** So many uses are constant use, and make its first bearer so much likelier. */
    private static final int CONSTANT = 20;

    private final Map<NameUse, Float> probabilities = new HashMap<>();
    private final Parse parse;
    private final NameWords words;

    /**
     * One of those who bear the name.
     *
     * @param anchors where it is named beyond doubt, in order
     * @param generation 1 for a parent, -1 for a child, 0 if nothing tells
     */
    private record Bearer(Referent referent, int[] anchors, int generation) {}

    AmbiguousNames(Parse parse, NameWords words) {
        this.parse = parse;
        this.words = words;
    }

    /**
     * Settles the uses of one name, by how often and how near each candidate is named, and by its generation.
     *
     * @param anchors for a candidate, the uses that are its own beyond doubt
     */
    void settle(List<NameUse> uses, List<Referent> candidates, Function<Referent, List<NameUse>> anchors) {
        List<Bearer> bearers = candidates.stream()
                .map(candidate -> bearer(candidate, anchors.apply(candidate)))
                .toList();
        double all =
                bearers.stream().mapToInt(bearer -> bearer.anchors().length + 1).sum();
        // A given name in constant use is that of whoever had it first. A later namesake is told apart by a fuller one.
        boolean constant =
                uses.size() > Math.max(all, CONSTANT) && uses.get(0).words().size() == 1;
        Bearer first = Collections.min(
                bearers,
                Comparator.comparingInt(
                        bearer -> Arrays.stream(bearer.anchors()).findFirst().orElse(Integer.MAX_VALUE)));
        for (NameUse use : uses) {
            double[] weights = bearers.stream()
                    .mapToDouble(bearer -> weight(use, bearer, all) * (constant && bearer.equals(first) ? CONSTANT : 1))
                    .toArray();
            int best = IntStream.range(0, weights.length)
                    .boxed()
                    .max(Comparator.comparingDouble(i -> weights[i]))
                    .orElseThrow();
            bearers.get(best).referent().uses.add(use);
            probabilities.put(
                    use, (float) (weights[best] / Arrays.stream(weights).sum()));
        }
    }

    private Bearer bearer(Referent referent, List<NameUse> anchors) {
        int stated = referent.forms.stream()
                .mapToInt(form -> words.generation(form.name.suffix()) + words.generation(form.name.first()))
                .sum();
        return new Bearer(
                referent,
                anchors.stream().mapToInt(NameUse::start).sorted().toArray(),
                Integer.signum(
                        stated != 0
                                ? stated
                                : anchors.stream().mapToInt(this::generation).sum()));
    }

    private double weight(NameUse use, Bearer bearer, double allAnchors) {
        int[] anchors = bearer.anchors();
        int found = Arrays.binarySearch(anchors, use.start());
        int next = found < 0 ? -found - 1 : found;
        double weight = (anchors.length + 1) / allAnchors
                + (next == 0 ? 0 : REACH / (use.start() - anchors[next - 1] + NEAREST))
                + (next == anchors.length ? 0 : REACH / 4 / (anchors[next] - use.start() + REACH / 4));
        boolean beside = IntStream.of(next - 1, next)
                .anyMatch(
                        i -> i >= 0 && i < anchors.length && parse.sentence(anchors[i]) == parse.sentence(use.start()));
        return weight
                * (beside ? BESIDE_OWN_NAME : 1)
                * StrictMath.pow(OF_GENERATION, generation(use) * bearer.generation());
    }

    /** 1 for "old Vane", "her father, Vane" and "Vane fed his son"; -1 for the reverse; else 0. */
    private int generation(NameUse use) {
        int first = Math.max(parse.sentenceStart(use.start()), use.start() - APPOSED);
        for (int word = use.start() - 1; word >= first; word--) {
            if (words.generation(parse.key(word)) != 0) {
                return words.generation(parse.key(word));
            } else if (parse.tag(word) != Tag.PUNCT && parse.tag(word) != Tag.ADV) {
                break;
            }
        }
        int end = use.words().end();
        boolean subject = parse.relation(parse.headOf(use.words())) == Relation.NSUBJ;
        return -Integer.signum(IntStream.range(end, parse.sentenceEnd(use.start()))
                .filter(word -> subject
                        && parse.feature(word - 1, "Poss").equals("Yes")
                        && !parse.feature(word - 1, "Person").matches("[12]"))
                .map(word -> parse.tag(word) == Tag.NOUN ? words.generation(parse.key(word)) : 0)
                .sum());
    }

    /** The share of the weight that the chosen referent had, or 1 for a use that was never in doubt. */
    float probability(NameUse use) {
        return probabilities.getOrDefault(use, 1f);
    }
}
