package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.arpent.Resolver;
import org.arpent.language.Language;
import org.arpent.learn.Weights;
import org.arpent.model.ModelFile;
import org.arpent.resolution.probability.NameProbabilities;

/**
 * The weights that belong to a language and not to a model, such as those that tell which names are people's. They are
 * learned over a fast model, while training and labelling read them. So a run starts with none, learns them over draft
 * models, and learns them again over the finished ones.
 */
final class LanguageWeights {
    private static final List<String> LANGUAGES = List.of("en", "fr");
    private static final List<String> TOPICS = List.of("people", "speakers", NameProbabilities.TOPIC);

    private LanguageWeights() {}

    /** Sets aside the weights that ship, so that no step can read them. */
    static void forget() {
        LANGUAGES.forEach(code -> TOPICS.forEach(topic -> Language.of(code).replaceWeights(topic, Optional.empty())));
    }

    /** Learns every topic over these fast models, and puts the results in use. */
    static void learn(RecipeSteps steps, Path english, Path french) throws IOException {
        Corpora corpora = steps.corpora();
        Path people = steps.cache()
                .file(
                        "people.weights",
                        List.of(english, french, PeopleTraining.inputs(corpora)),
                        file -> Files.write(
                                file,
                                PeopleTraining.learn(corpora, ModelFile.read(english), ModelFile.read(french))
                                        .toBytes()));
        for (String code : LANGUAGES) {
            use(code, "people", people);
            Path model = code.equals("en") ? english : french;
            Path speakers = steps.cache()
                    .file(
                            code + "-speakers.weights",
                            List.of(model, people, corpora.paths(SpeakerTraining.folders(code))),
                            file -> Files.write(
                                    file,
                                    SpeakerTraining.learn(corpora, ModelFile.read(model))
                                            .toBytes()));
            use(code, "speakers", speakers);
        }
    }

    /** Learns the probabilities of names, which no training reads, over the finished models. */
    static void calibrateNames(Corpora corpora, Path english, Path accurate, Path french) {
        NameTraining.learn(corpora, Resolver.load(english), Resolver.load(accurate), Resolver.load(french))
                .forEach((code, weights) ->
                        Language.of(code).replaceWeights(NameProbabilities.TOPIC, Optional.of(weights)));
    }

    private static void use(String language, String topic, Path file) throws IOException {
        Language.of(language).replaceWeights(topic, Optional.of(Weights.read(Files.readAllBytes(file))));
    }

    /** The bytes of each topic that a language has now. */
    static Map<String, byte[]> inUse(String language) {
        Map<String, byte[]> bytes = new TreeMap<>();
        TOPICS.forEach(topic ->
                Language.of(language).weights(topic).ifPresent(weights -> bytes.put(topic, weights.toBytes())));
        return bytes;
    }

    /** Writes the weights in use to their folders in a checkout. */
    static void write(Path checkout) throws IOException {
        for (String code : LANGUAGES) {
            Path folder =
                    Files.createDirectories(checkout.resolve("core/src/main/resources/org/arpent/language/" + code));
            for (Map.Entry<String, byte[]> topic : inUse(code).entrySet()) {
                Files.write(folder.resolve(topic.getKey() + ".weights"), topic.getValue());
            }
        }
    }
}
