package org.arpent.resolution.mention.detect;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.evidence.MentionEvidence;
import org.arpent.analysis.evidence.WordScaling;
import org.arpent.analysis.evidence.WordVector;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.learn.Features;
import org.arpent.learn.Softmax;
import org.arpent.learn.Vectors;
import org.arpent.learn.Weights;
import org.arpent.learn.dense.Layer;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * Finds mentions from an encoder's vectors, one window at a time. Each score is the mean of a few small networks, to
 * which the features of words and trees add theirs. Immutable.
 *
 * @param heads the weights of {@link HeadFeatures}
 * @param edges the weights of {@link Boundary#features}
 */
public record EncoderDetector(
        WordScaling scaling, List<Network> networks, Weights heads, Weights edges, List<String> labels)
        implements MentionDetector {
    /** One hidden layer from {@link WordScores#input} to {@link WordScores}. */
    public record Network(Layer hidden, Layer output) {}

    public EncoderDetector {
        networks = List.copyOf(networks);
        labels = List.copyOf(labels);
        boolean fit = heads.width() == 1 && edges.width() == 1 && !networks.isEmpty();
        for (Network network : networks) {
            fit &= network.hidden.inputs() == scaling.values() + WordScores.SYNTAX
                    && network.hidden.outputs() == network.output.inputs()
                    && network.output.outputs() == WordScores.size(labels.size());
        }
        ByteReader.require(fit, "the mention detector's tables have the wrong size");
    }

    /** Whether the word is worth asking about. The encoder may overrule the tagger on any but punctuation. */
    public static boolean mayHead(Parse parse, int word) {
        return parse.tag(word) != Tag.PUNCT;
    }

    @Override
    public CandidateMentions detect(AnalysedText text) {
        return read(text, false, scores -> {
            Map<Span, Detection> found = new HashMap<>();
            Features features = new Features();
            for (int word = scores.get(0).start(); scores.get(0).holds(word); word++) {
                for (boolean coordination : new boolean[] {false, true}) {
                    if (mayHead(text.parse(), word) && !Expletives.isEmptySubject(text, word)) {
                        int head = word;
                        float likelihood = (float) Softmax.sigmoid(mean(scores, each -> each.head(head, coordination))
                                + heads.sum(HeadFeatures.ofMention(text, word, coordination, features))[0]);
                        if (likelihood >= LEAST_LIKELIHOOD) {
                            Detection detection = bounded(text.parse(), word, coordination, likelihood, scores);
                            found.merge(
                                    detection.span(), detection, (a, b) -> a.likelihood() >= b.likelihood() ? a : b);
                        }
                    }
                }
            }
            return found.values();
        });
    }

    @Override
    public CandidateMentions describe(AnalysedText text, List<Span> spans) {
        Map<Integer, List<Span>> byHead =
                spans.stream().distinct().collect(Collectors.groupingBy(text.parse()::headOf));
        return read(text, true, scores -> {
            List<Detection> given = new ArrayList<>();
            for (int word = scores.get(0).start(); scores.get(0).holds(word); word++) {
                for (Span span : byHead.getOrDefault(word, List.of())) {
                    given.add(typed(span, word, 1, 1, scores));
                }
            }
            return given;
        });
    }

    /** Runs the networks on each window, and keeps only the evidence for the mentions that their scores give. */
    private CandidateMentions read(
            AnalysedText text, boolean given, Function<List<WordScores>, Collection<Detection>> finder) {
        Map<Detection, MentionEvidence> found = new TreeMap<>(Comparator.comparing(Detection::span));
        BitSet headWords = new BitSet();
        text.encoded().forEach(window -> {
            WordVector[] words = scaling.apply(window);
            float[][] inputs = new float[words.length][];
            Arrays.setAll(inputs, i -> WordScores.input(text.parse(), window.start() + i, words[i]));
            Collection<Detection> detections = finder.apply(networks.stream()
                    .map(network ->
                            new WordScores(window.start(), network.output.apply(network.hidden.applyRectified(inputs))))
                    .toList());
            detections.forEach(detection -> headWords.set(detection.head()));
            for (Detection detection : detections) {
                found.put(
                        detection,
                        MentionEvidence.of(text.parse(), detection.span(), detection.head(), window, words, headWords));
            }
        });
        return new CandidateMentions(text, List.copyOf(found.keySet()), given, List.copyOf(found.values()));
    }

    private Detection bounded(Parse parse, int head, boolean coordination, float likelihood, List<WordScores> scores) {
        Features features = new Features();
        int[] outermost = new int[2];
        float fit = 1;
        for (Boundary side : Boundary.values()) {
            int[] options = side.widerOptions(parse, head, coordination, scores.get(0)::holds);
            float[] fits = new float[options.length];
            for (int i = 0; i < options.length; i++) {
                int word = options[i];
                fits[i] = mean(scores, each -> each.boundary(parse, head, coordination, side, word))
                        + edges.sum(side.features(parse, head, coordination, word, features))[0];
            }
            int best = Softmax.best(Softmax.normalise(fits));
            outermost[side.ordinal()] = options[best];
            fit *= fits[best];
        }
        return typed(Span.of(outermost[0], outermost[1] + 1), head, likelihood, fit, scores);
    }

    private Detection typed(Span span, int head, float likelihood, float fit, List<WordScores> scores) {
        if (labels.isEmpty()) {
            return new Detection(span, head, likelihood, fit, "", 0);
        }
        float[] types = new float[labels.size()];
        scores.forEach(each -> Vectors.addScaled(each.types(head), 1f / scores.size(), types));
        int best = Softmax.best(Softmax.normalise(types));
        return new Detection(span, head, likelihood, fit, labels.get(best), types[best]);
    }

    private static float mean(List<WordScores> scores, ToDoubleFunction<WordScores> score) {
        double sum = 0;
        for (WordScores each : scores) {
            sum += score.applyAsDouble(each);
        }
        return (float) sum / scores.size();
    }

    @Override
    public Map<String, byte[]> entries() {
        ByteWriter layers = new ByteWriter().number(networks.size());
        networks.forEach(network -> layers.block(network.hidden.toBytes()).block(network.output.toBytes()));
        return Map.of(
                "scaling", scaling.toBytes(),
                "networks", layers.toBytes(),
                "heads", heads.toBytes(),
                "edges", edges.toBytes(),
                "labels.txt", String.join("\n", labels).getBytes(StandardCharsets.UTF_8));
    }

    /** The inverse of {@link #entries}; throws {@link IllegalArgumentException} on anything else. */
    public static EncoderDetector read(Function<String, byte[]> entries) {
        ByteReader layers = new ByteReader(entries.apply("networks"));
        return new EncoderDetector(
                WordScaling.read(entries.apply("scaling")),
                IntStream.range(0, layers.count())
                        .mapToObj(i -> new Network(Layer.read(layers.block()), Layer.read(layers.block())))
                        .toList(),
                Weights.read(entries.apply("heads")),
                Weights.read(entries.apply("edges")),
                new String(entries.apply("labels.txt"), StandardCharsets.UTF_8)
                        .lines()
                        .toList());
    }
}
