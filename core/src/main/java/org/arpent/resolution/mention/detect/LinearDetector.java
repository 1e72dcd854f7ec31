package org.arpent.resolution.mention.detect;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Span;
import org.arpent.learn.Features;
import org.arpent.learn.Softmax;
import org.arpent.learn.Weights;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.arpent.support.parallel.Helpers;
import org.arpent.support.progress.Interruption;

/**
 * Finds mentions by logistic regression over the features of words and trees. Immutable.
 *
 * @param labels the corpus's entity types, in the order of the columns of {@code types}
 */
public record LinearDetector(Weights heads, Weights edges, Weights types, List<String> labels, TypeHints hints)
        implements MentionDetector {
    /** The entry of a model file that only an adapted model has. */
    public static final String HINTS = "type-hints";

    /** How many words one thread takes at a time. */
    private static final int PART = 4000;

    public LinearDetector {
        labels = List.copyOf(labels);
        if (heads.width() != 1 || edges.width() != 1 || types.width() != Math.max(1, labels.size())) {
            throw new IllegalArgumentException("the mention detector's tables have the wrong width");
        }
    }

    @Override
    public CandidateMentions detect(AnalysedText text) {
        Map<Span, Detection> found = new TreeMap<>();
        for (Detection detection : Helpers.joined(text.parse().size(), PART, words -> headedIn(text, words))) {
            found.merge(detection.span(), detection, (a, b) -> a.likelihood() >= b.likelihood() ? a : b);
        }
        return new CandidateMentions(text, new ArrayList<>(found.values()), false);
    }

    /** The mentions that these words head, in the order of their heads. Two may have one span. */
    private List<Detection> headedIn(AnalysedText text, Helpers.Range words) {
        Features features = new Features();
        List<Detection> found = new ArrayList<>();
        for (int word = words.start(); word < words.end(); word++) {
            Interruption.check();
            for (boolean coordination : new boolean[] {false, true}) {
                if (ClusterFeatures.mayHead(text, word, coordination) && !Expletives.isEmptySubject(text, word)) {
                    float score = heads.sum(hints.ofMention(text, word, coordination, features))[0];
                    float likelihood = (float) Softmax.sigmoid(score);
                    if (likelihood >= LEAST_LIKELIHOOD) {
                        found.add(bounded(text, word, coordination, likelihood, features));
                    }
                }
            }
        }
        return found;
    }

    @Override
    public CandidateMentions describe(AnalysedText text, List<Span> spans) {
        Features features = new Features();
        List<Detection> given = spans.stream()
                .distinct()
                .sorted()
                .map(span -> typed(text, span, text.parse().headOf(span), 1, 1, features))
                .toList();
        return new CandidateMentions(text, given, true);
    }

    private Detection bounded(AnalysedText text, int head, boolean coordination, float likelihood, Features features) {
        int[] outermost = new int[2];
        float fit = 1;
        for (Boundary edge : Boundary.values()) {
            int[] options = edge.options(text.parse(), head, coordination);
            float[] scores = new float[options.length];
            for (int i = 0; options.length > 1 && i < options.length; i++) {
                scores[i] = edges.sum(edge.features(text.parse(), head, coordination, options[i], features))[0];
            }
            int best = Softmax.best(Softmax.normalise(scores));
            outermost[edge.ordinal()] = options[best];
            fit *= scores[best];
        }
        return typed(text, Span.of(outermost[0], outermost[1] + 1), head, likelihood, fit, features);
    }

    private Detection typed(AnalysedText text, Span span, int head, float likelihood, float fit, Features features) {
        if (labels.isEmpty()) {
            return new Detection(span, head, likelihood, fit, "", 0);
        }
        float[] probabilities = Softmax.normalise(types.sum(ClusterFeatures.ofType(text, head, features)));
        int best = Softmax.best(probabilities);
        return new Detection(span, head, likelihood, fit, labels.get(best), probabilities[best]);
    }

    @Override
    public Map<String, byte[]> entries() {
        Map<String, byte[]> entries = new TreeMap<>(Map.of(
                "heads", heads.toBytes(),
                "edges", edges.toBytes(),
                "types", types.toBytes(),
                "labels.txt", String.join("\n", labels).getBytes(StandardCharsets.UTF_8)));
        if (!hints.isEmpty()) {
            entries.put(HINTS, hints.types().toBytes());
        }
        return entries;
    }

    /** The inverse of {@link #entries}; throws {@link IllegalArgumentException} on anything else. */
    public static LinearDetector read(Function<String, byte[]> entries, boolean hasHints) {
        return new LinearDetector(
                Weights.read(entries.apply("heads")),
                Weights.read(entries.apply("edges")),
                Weights.read(entries.apply("types")),
                new String(entries.apply("labels.txt"), StandardCharsets.UTF_8)
                        .lines()
                        .toList(),
                hasHints ? new TypeHints(Weights.read(entries.apply(HINTS))) : TypeHints.NONE);
    }
}
