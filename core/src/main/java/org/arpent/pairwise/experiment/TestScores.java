package org.arpent.pairwise.experiment;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.arpent.document.Annotated;
import org.arpent.evaluate.Comparison;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.metric.Metrics;
import org.arpent.resolution.decode.Decoders;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.link.ScoredLinks;
import org.arpent.train.data.DevSet;
import org.arpent.train.data.LabelledCandidates;

/** Scores models on the test documents, as the CoNLL-2012 task does: exact match, and no singletons. For one thread. */
final class TestScores {
    /** The model that all others are compared with. */
    static final String SINGLE = "single";

    private final List<LabelledCandidates> test;
    private final Duration timeLimit;
    private final Map<String, Map<String, Trial>> byDecoder = new LinkedHashMap<>();

    private record Trial(Evaluation evaluation, int fallbacks) {}

    TestScores(List<LabelledCandidates> test, Duration timeLimit) {
        this.test = test;
        this.timeLimit = timeLimit;
    }

    /** Scores a model, which may differ from one document to the next, with each decoder. */
    void add(String name, List<String> decoders, Function<LabelledCandidates, LinkModel> model) {
        List<LinkModel> models = test.stream().map(model).toList();
        List<ScoredLinks> linked = IntStream.range(0, test.size())
                .parallel()
                .mapToObj(i -> ScoredLinks.link(models.get(i), test.get(i).mentions(), false))
                .toList();
        for (String decoder : decoders) {
            Decoding decoding = Decoders.named(decoder, false, timeLimit).orElseThrow();
            AtomicInteger fallbacks = new AtomicInteger();
            var responses = linked.parallelStream()
                    .map(links -> links.decode(decoding, warning -> fallbacks.incrementAndGet()))
                    .map(DevSet::chains)
                    .toList();
            Evaluation evaluation = Evaluation.of(Settings.CONLL.with(Settings.Singletons.DROP));
            for (int i = 0; i < test.size(); i++) {
                Annotated key = test.get(i).document().key();
                evaluation.add(key, new Annotated(key.document(), responses.get(i)));
            }
            byDecoder
                    .computeIfAbsent(decoder, key -> new LinkedHashMap<>())
                    .put(name, new Trial(evaluation, fallbacks.get()));
        }
    }

    /** By decoder, and then in the order in which they were added. */
    List<ExperimentResults.Row> rows(Comparison comparison) {
        List<ExperimentResults.Row> rows = new ArrayList<>();
        byDecoder.forEach((decoder, testScores) -> {
            Evaluation single = Objects.requireNonNull(testScores.get(SINGLE)).evaluation;
            testScores.forEach((model, trial) -> rows.add(new ExperimentResults.Row(
                    decoder,
                    model,
                    trial.evaluation.total(),
                    comparison
                            .of(single, trial.evaluation, List.of(Metrics.CONLL.name()), share -> {})
                            .get(0),
                    trial.fallbacks)));
        });
        return rows;
    }
}
