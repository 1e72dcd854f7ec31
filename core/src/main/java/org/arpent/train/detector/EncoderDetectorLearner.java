package org.arpent.train.detector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.evidence.WordScaling;
import org.arpent.analysis.evidence.WordVector;
import org.arpent.analysis.tree.Parse;
import org.arpent.learn.Choice;
import org.arpent.learn.ChoiceLearner;
import org.arpent.learn.Features;
import org.arpent.learn.LinearLearner;
import org.arpent.learn.Optimiser;
import org.arpent.learn.Pass;
import org.arpent.learn.Softmax;
import org.arpent.learn.Weights;
import org.arpent.learn.dense.Dropout;
import org.arpent.learn.dense.Layer;
import org.arpent.learn.dense.LayerLearner;
import org.arpent.resolution.mention.detect.Boundary;
import org.arpent.resolution.mention.detect.EncoderDetector;
import org.arpent.resolution.mention.detect.HeadFeatures;
import org.arpent.resolution.mention.detect.WordScores;
import org.arpent.support.progress.Interruption;
import org.arpent.train.data.AnalysedDocument.Gold;

/**
 * One network of an {@link EncoderDetector} in training, with the weights of the features that add to its scores. Whether
 * a word is a head, each boundary and the type are choices, whose losses add up. For one thread.
 */
final class EncoderDetectorLearner {
    static final int PASSES = 4;

    private static final int UNITS = 256;
    private static final int MOST_WORDS_PER_STEP = 384;
    // A small corpus takes smaller batches, so as to have enough steps to learn in.
    private static final int LEAST_STEPS_PER_PASS = 250;
    private static final int STEPS_PER_SNAPSHOT = 20;
    private static final float RATE = 0.001f;
    private static final Optimiser OF_FEATURES = new Optimiser(0.05f, 0.1f);
    private static final float INPUT_DROPOUT = 0.3f;
    private static final float UNIT_DROPOUT = 0.2f;

    final LinearLearner heads = new LinearLearner(1, OF_FEATURES);
    final LinearLearner edges = new LinearLearner(1, OF_FEATURES);
    private final EncoderDetector start;
    private final List<String> labels;
    private final LayerLearner hidden;
    private final LayerLearner output;
    private final Dropout ofInputs;
    private final Dropout ofUnits;
    private final Random order;
    private final Features features = new Features();

    /**
     * One sentence to learn from.
     *
     * @param gold its mentions, by {@link Gold#slot}
     * @param spans whether it teaches heads and boundaries; if not, it teaches only types
     */
    record Example(AnalysedText text, int start, WordVector[] words, Map<Integer, Gold> gold, boolean spans) {}

    /**
     * Starts at a detector of one network. What {@link #heads} and {@link #edges} learn is a change to its tables.
     *
     * @param pace a factor on the rates of the network
     */
    EncoderDetectorLearner(EncoderDetector start, float pace, SplittableRandom random) {
        this.start = start;
        labels = start.labels();
        hidden = new LayerLearner(start.networks().get(0).hidden(), Optimiser.dense(pace * RATE));
        output = new LayerLearner(start.networks().get(0).output(), Optimiser.dense(pace * 2 * RATE));
        ofInputs = Dropout.of(INPUT_DROPOUT, random);
        ofUnits = Dropout.of(UNIT_DROPOUT, random);
        order = new Random(random.nextLong());
    }

    /** A detector of one network with random weights, and none for features. */
    static EncoderDetector untrained(WordScaling scaling, List<String> labels, SplittableRandom random) {
        EncoderDetector.Network network = new EncoderDetector.Network(
                Layer.random(scaling.values() + WordScores.SYNTAX, UNITS, 1, random),
                Layer.random(UNITS, WordScores.size(labels.size()), 0.5f, random));
        return new EncoderDetector(scaling, List.of(network), Weights.empty(1), Weights.empty(1), labels);
    }

    /**
     * Learns from the sentences.
     *
     * @param sentences the versions of each, under different syntax; a pass reads one of them, each in turn
     */
    void train(List<List<Example>> sentences, Runnable onPass) {
        int allWords = sentences.stream()
                .mapToInt(versions -> versions.get(0).words.length)
                .sum();
        int batch = Math.min(MOST_WORDS_PER_STEP, 1 + allWords / LEAST_STEPS_PER_PASS);
        int steps = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            List<Example> chosen = new ArrayList<>();
            for (List<Example> versions : sentences) {
                chosen.add(versions.get((pass + chosen.size()) % versions.size()));
            }
            Collections.shuffle(chosen, order);
            for (int from = 0, to = 0; from < chosen.size(); from = to) {
                for (int words = 0; to < chosen.size() && words < batch; to++) {
                    words += chosen.get(to).words.length;
                }
                Interruption.check();
                step(chosen.subList(from, to));
                if (2 * pass >= PASSES - 1 && (++steps % STEPS_PER_SNAPSHOT == 0 || to == chosen.size())) {
                    hidden.snapshot();
                    output.snapshot();
                }
            }
            onPass.run();
        }
    }

    EncoderDetector.Network average() {
        return new EncoderDetector.Network(hidden.average(), output.average());
    }

    private void step(List<Example> batch) {
        float[][] inputs = ofInputs.apply(batch.stream()
                .flatMap(example -> IntStream.range(0, example.words.length)
                        .mapToObj(i -> WordScores.input(example.text.parse(), example.start + i, example.words[i])))
                .toArray(float[][]::new));
        Pass<float[][]> pass = output.forward(ofUnits.forward(LayerLearner.rectified(hidden.forward(inputs))));
        float[][] outputs = pass.output();
        float[][] atOutputs = new float[outputs.length][output.layer().outputs()];
        int from = 0;
        for (Example example : batch) {
            int to = from + example.words.length;
            learn(
                    example,
                    new WordScores(example.start, Arrays.copyOfRange(outputs, from, to)),
                    new WordScores(example.start, Arrays.copyOfRange(atOutputs, from, to)));
            from = to;
        }
        pass.backward(atOutputs);
        output.step();
        hidden.step();
    }

    private void learn(Example example, WordScores scores, WordScores gradient) {
        Parse parse = example.text.parse();
        for (int word = example.start; scores.holds(word); word++) {
            for (boolean coordination : new boolean[] {false, true}) {
                Gold gold = example.gold.get(Gold.slot(word, coordination));
                if (example.spans && EncoderDetector.mayHead(parse, word)) {
                    int[] active = HeadFeatures.ofMention(example.text, word, coordination, features)
                            .toArray();
                    Choice choice = Choice.whether(active, gold != null)
                            .withOffsets(new float[] {0, scores.head(word, coordination)})
                            .after(start.heads());
                    gradient.addToHead(word, coordination, ChoiceLearner.learn(heads, choice)[1]);
                }
                if (gold != null && example.spans) {
                    learnBoundary(parse, gold, Boundary.FIRST, gold.span().start(), scores, gradient);
                    learnBoundary(parse, gold, Boundary.LAST, gold.span().end() - 1, scores, gradient);
                }
                if (gold != null && labels.contains(gold.type())) {
                    boolean[] right = new boolean[labels.size()];
                    right[labels.indexOf(gold.type())] = true;
                    float[] slopes = Softmax.gradient(scores.types(word), right, 0);
                    for (int type = 0; type < slopes.length; type++) {
                        gradient.addToType(word, type, slopes[type]);
                    }
                }
            }
        }
    }

    private void learnBoundary(
            Parse parse, Gold gold, Boundary side, int outermost, WordScores scores, WordScores gradient) {
        int[] options = side.widerOptions(parse, gold.head(), gold.coordination(), scores::holds);
        if (IntStream.of(options).noneMatch(word -> word == outermost)) {
            return;
        }
        int[][] active = new int[options.length][];
        float[] ofNetwork = new float[options.length];
        for (int i = 0; i < options.length; i++) {
            active[i] = side.features(parse, gold.head(), gold.coordination(), options[i], features)
                    .toArray();
            ofNetwork[i] = scores.boundary(parse, gold.head(), gold.coordination(), side, options[i]);
        }
        float[] slopes = ChoiceLearner.learn(
                edges,
                Choice.among(active, i -> options[i] == outermost)
                        .withOffsets(ofNetwork)
                        .after(start.edges()));
        for (int i = 0; i < options.length; i++) {
            if (slopes[i] != 0) {
                scores.propagate(parse, gold.head(), gold.coordination(), side, options[i], slopes[i], gradient);
            }
        }
    }
}
