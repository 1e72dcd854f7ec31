package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import org.arpent.document.Span;
import org.arpent.learn.Weights;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.speaker.SpeakerCandidates.Candidate;

/** Learns the weights of {@link SpeakerChain} by maximum likelihood, with AdaGrad and a Gaussian prior. For one thread. */
public final class SpeakerLearner {
    private static final int PASSES = 60;
    private static final double RATE = 0.5;
    private static final double PRECISION = 0.3;
    private static final float RESOLUTION = 0.02f;

    private record Example(List<SpeechTurn> turns, List<List<Candidate>> candidates, List<OptionalInt> speakers) {}

    private final List<Example> examples = new ArrayList<>();
    private final Map<Integer, Double> weights = new TreeMap<>();

    /**
     * Adds a text as the resolver sees it.
     *
     * @param speakerOf for a quotation's words, the index of the outcome's entity that truly says it; -1 if the outcome
     *     has no such entity; empty if the annotation does not tell
     */
    public void add(Outcome outcome, Function<Span, OptionalInt> speakerOf) {
        List<SpeechTurn> turns = SpeechTurns.of(outcome);
        examples.add(new Example(
                turns,
                SpeakerCandidates.of(turns, outcome, outcome.mentions().text().quotations()),
                turns.stream()
                        .map(turn -> speakerOf.apply(turn.quotes().get(0).words()))
                        .toList()));
    }

    public Weights learn() {
        Map<Integer, Double> squares = new HashMap<>();
        for (int pass = 0; pass < PASSES; pass++) {
            Map<Integer, Double> gradient = new TreeMap<>();
            weights.forEach((feature, weight) -> gradient.put(feature, -PRECISION * weight));
            examples.forEach(example -> addGradient(example, gradient));
            gradient.forEach((feature, slope) -> weights.merge(
                    feature,
                    RATE * slope / Math.sqrt(1 + squares.merge(feature, slope * slope, Double::sum)),
                    Double::sum));
        }
        int[] features = weights.keySet().stream().mapToInt(Integer::intValue).toArray();
        return Weights.of(features, 1, feature -> new float[] {(float) weight(feature)}, RESOLUTION);
    }

    private double weight(int feature) {
        return weights.getOrDefault(feature, 0.0);
    }

    /** The features' expected counts given the true speakers, less those given nothing. */
    private void addGradient(Example example, Map<Integer, Double> gradient) {
        SpeakerChain chain = new SpeakerChain(example.turns(), example.candidates(), false, this::weight);
        chain.probabilities((feature, count) -> gradient.merge(feature, -count, Double::sum));
        for (int turn = 0; turn < example.turns().size(); turn++) {
            if (example.speakers().get(turn).isPresent()) {
                int speaker = example.speakers().get(turn).getAsInt();
                boolean found = chain.candidates(turn).stream().anyMatch(candidate -> candidate.entity() == speaker);
                chain.restrict(turn, candidate -> candidate.entity() == (found ? speaker : SpeakerCandidates.UNKNOWN));
            }
        }
        chain.probabilities((feature, count) -> gradient.merge(feature, count, Double::sum));
    }
}
