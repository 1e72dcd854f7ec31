package org.arpent.train.ranker;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.Trees;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.evidence.HeadAttention;
import org.arpent.analysis.evidence.MentionEvidence;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.learn.GradientCheck;
import org.arpent.learn.dense.DenseGradientTest;
import org.arpent.learn.dense.Dropout;
import org.arpent.learn.dense.Layer;
import org.arpent.resolution.link.ranker.EvidenceNetwork;
import org.arpent.resolution.link.ranker.EvidenceNetwork.Part;
import org.arpent.resolution.link.ranker.EvidenceScorer;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.junit.jupiter.api.Test;

class EvidenceGradientTest {
    private static final int INPUTS = 6;
    private static final int UNITS = 8;
    private static final int KEY = 3;
    private static final int WIDTH = 4;

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void everyLayerOfTheRankersEvidenceAndTheProductOfKeyAndQuery() {
        EvidenceLearner learner = new EvidenceLearner(
                new EvidenceNetwork(Stream.of(Part.values()).map(this::layer).toList()), 1, 1, random);
        EvidenceNetwork network = new EvidenceNetwork(Stream.of(Part.values())
                .map(part -> learner.layer(part).layer())
                .toList());
        CandidateMentions mentions = mentions();
        Supplier<EvidenceScorer.Options> forward =
                () -> new EvidenceScorer(network, mentions, Dropout.NONE, Dropout.NONE, Dropout.NONE)
                        .score(2, new int[] {1, 0});
        float[][] factors = GradientCheck.random(3, WIDTH, random);
        EvidenceScorer.Options options = forward.get();
        IntStream.range(0, 3).forEach(option -> learner.learn(options, option, factors[option]));
        learner.backward();
        for (Part part : Part.values()) {
            DenseGradientTest.check(
                    learner.layer(part),
                    () -> GradientCheck.dot(
                            IntStream.range(0, 3).mapToObj(forward.get()::sum).toArray(float[][]::new), factors));
        }
    }

    private Layer layer(Part part) {
        return switch (part) {
            case MENTION -> Layer.random(INPUTS, UNITS, 1, random);
            case LEFT, RIGHT, ALONE -> Layer.random(UNITS, WIDTH, 1, random);
            case KEY, QUERY -> Layer.random(UNITS, KEY, 1, random);
            case PRODUCT -> Layer.random(KEY, WIDTH, 1, random);
            case COMPARISON -> Layer.random(2, WIDTH, 1, random);
        };
    }

    private CandidateMentions mentions() {
        Document document =
                Trees.of("Ada/PROPN/0/root Ivo/PROPN/1/conj Lea/PROPN/1/conj").document();
        List<Detection> detections = IntStream.range(0, 3)
                .mapToObj(word -> new Detection(Span.of(word, word + 1), word, 1, 1, "", 0))
                .toList();
        return new CandidateMentions(
                new AnalysedText(document, Language.of("xx"), Lexicon.EMPTY, null),
                detections,
                true,
                IntStream.range(0, 3).mapToObj(this::evidence).toList());
    }

    private MentionEvidence evidence(int head) {
        byte[] values = new byte[INPUTS];
        for (int k = 0; k < INPUTS; k++) {
            values[k] = (byte) random.nextInt(-30, 30);
        }
        return new MentionEvidence(
                head,
                values,
                new long[][] {{random.nextLong()}},
                new HeadAttention(new short[0], new int[1], new char[0]));
    }
}
