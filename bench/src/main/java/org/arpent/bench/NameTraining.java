package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arpent.Resolver;
import org.arpent.bench.NameKey.Coverage;
import org.arpent.document.Annotated;
import org.arpent.learn.Choice;
import org.arpent.learn.ChoiceLearner;
import org.arpent.learn.Weights;
import org.arpent.resolution.Analysis;
import org.arpent.resolution.probability.NameProbabilities;

/**
 * Learns the weights that calibrate the {@link NameProbabilities}, and writes them for both languages. Argument: DATA.
 *
 * <p>A model is surer, and more often right, on text that it learned from. Little else has a licence that allows it here: the
 * dev texts of both LitBanks and, for the accurate model, most of TNE. So the penalty is high. The dev texts of GUM, TNE and
 * Democrat are left for measuring. French learns from the English examples too, since it has few of its own.
 */
public final class NameTraining {
    private static final float PENALTY = 200;
    private static final float RESOLUTION = 0.005f;

    private NameTraining() {}

    public static void main(String[] args) throws IOException {
        Map<String, Weights> learned = learn(
                new Corpora(Path.of(args[0])),
                Resolver.bundled("en"),
                Resolver.bundled("en-accurate"),
                Resolver.bundled("fr"));
        for (Map.Entry<String, Weights> language : learned.entrySet()) {
            String file = language.getKey() + "/" + NameProbabilities.TOPIC + ".weights";
            Files.write(
                    CheckoutFiles.path("core/src/main/resources/org/arpent/language/" + file),
                    language.getValue().toBytes());
        }
    }

    /** The weights by the code of their language. */
    static Map<String, Weights> learn(Corpora corpora, Resolver english, Resolver accurate, Resolver french) {
        List<Choice> choices = new ArrayList<>();
        List<Annotated> news = oneIn(16, corpora.read("en-tne/train"));
        List<Annotated> novels = corpora.read("en-litbank/dev");
        for (Resolver resolver : List.of(english, accurate)) {
            add(resolver, news, Coverage.SOME_MENTIONS, choices);
            add(resolver, novels, Coverage.SOME_TYPES, choices);
        }
        add(english, oneIn(2, corpora.allOpenGum("train")), Coverage.ALL, choices);
        Weights ofEnglish = ChoiceLearner.fit(choices, PENALTY).toWeights(RESOLUTION);
        add(french, corpora.read("fr-litbank/dev"), Coverage.SOME_TYPES, choices);
        add(french, oneIn(4, corpora.read("fr-democrat/train")), Coverage.ALL, choices);
        return Map.of("en", ofEnglish, "fr", ChoiceLearner.fit(choices, PENALTY).toWeights(RESOLUTION));
    }

    private static List<Annotated> oneIn(int step, List<Annotated> all) {
        return IntStream.range(0, all.size())
                .filter(i -> i % step == 0)
                .mapToObj(all::get)
                .toList();
    }

    /** Each text is resolved raw, as a user's is. */
    private static void add(Resolver resolver, List<Annotated> keys, Coverage coverage, List<Choice> choices) {
        for (Annotated key : keys) {
            Analysis analysis = resolver.resolve(key.document().text()).analysis();
            NameKey truth = new NameKey(key, analysis, coverage);
            NameProbabilities.ask(
                    analysis.evidence(),
                    question -> truth.bears(question.mention(), analysis.names().get(question.name()))
                            .ifPresent(answer -> choices.add(question.answered(answer))));
        }
    }
}
