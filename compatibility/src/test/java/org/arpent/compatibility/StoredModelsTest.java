package org.arpent.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.ModelCard;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.Corpus;
import org.arpent.support.io.Json;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The models of earlier releases open whole, survive being saved again, and score as they did. */
class StoredModelsTest {
    private static final Path STORE = Path.of("src/test/resources/releases");
    private static final double ALLOWED_LOSS = 0.5;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvFileSource(resources = "/releases/scores.csv")
    void opensWholeAndLosesNothingWhenSavedAgain(String model) throws IOException, InterruptedException {
        Path file = file(model);
        Resolver stored = Resolver.load(file).withSingletons(true);
        Resolver saved = savedAgain(stored).withSingletons(true);

        assertDescribes(stored.card(), manifest(file));
        assertDescribes(saved.card(), manifest(file));
        String text =
                Corpus.read(STORE.resolve("text.conllu")).get(0).document().text();
        assertThat(saved.resolve(text)).isEqualTo(stored.resolve(text));
        assertThat(saved.resolve(text).entities()).isNotEmpty();
    }

    /** It is not run, since that needs its encoder. */
    @ParameterizedTest
    @CsvFileSource(resources = "/releases/accurate.csv")
    void anAccurateModelOpensAndKeepsItsEncoder(String model) throws IOException, InterruptedException {
        Path file = file(model);
        Resolver stored = Resolver.load(file);
        ModelCard saved = savedAgain(stored).card();

        assertDescribes(saved, manifest(file));
        assertThat(saved.encoder()).isPresent().isEqualTo(stored.card().encoder());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/releases/scores.csv")
    void scoresWithinHalfAPointOfWhatItDid(String model, String corpus, int nth, double released)
            throws InterruptedException {
        List<Annotated> keys = Corpus.read(Checkout.corpus(corpus));
        Resolver resolver = Resolver.load(file(model)).withSingletons(true);
        Evaluation evaluation = Evaluation.of(Settings.COREFUD);
        IntStream.range(0, keys.size())
                .filter(i -> i % nth == 0)
                .mapToObj(keys::get)
                .forEach(key -> evaluation.add(
                        key, resolver.resolve(key.document().withoutSyntax()).annotated()));
        assertThat(100 * evaluation.conll())
                .as("%s scored %s at its release; see docs/compatibility.md", model, released)
                .isGreaterThanOrEqualTo(released - ALLOWED_LOSS);
    }

    private Resolver savedAgain(Resolver resolver) throws IOException {
        Path copy = folder.resolve("saved.arpent");
        try (OutputStream out = Files.newOutputStream(copy)) {
            resolver.save(out);
        }
        return Resolver.load(copy);
    }

    private Path file(String model) throws InterruptedException {
        return model.contains(":")
                ? Checkout.git(folder.resolve("stored.arpent"), "show", model)
                : STORE.resolve(model);
    }

    private static Json manifest(Path model) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(model)) {
            return Json.parse(Files.readAllBytes(zip.getPath("manifest.json")));
        }
    }

    private static void assertDescribes(ModelCard card, Json manifest) {
        assertThat(card.language()).isEqualTo(manifest.get("language").text());
        assertThat(card.licence()).isEqualTo(manifest.get("licence").text());
        assertThat(card.notes()).isEqualTo(manifest.get("notes").list(Json::text));
        assertThat(card.learner()).isEqualTo(manifest.get("learner").text());
        assertThat(card.decoder()).isEqualTo(manifest.get("decoder").text());
        assertThat(card.settings()).isEqualTo(manifest.get("settings").map(Json::text));
        assertThat(card.scores())
                .isEqualTo(manifest.get("scores").map(score -> score.number().doubleValue()));
        assertThat(card.entityTypes())
                .isEqualTo(manifest.get("scheme").get("types").list(Json::text));
        assertThat(card.data().stream().map(ModelCard.Dataset::sha256).toList())
                .isEqualTo(manifest.get("data").list(data -> data.get("sha256").text()));
        assertThat(card.hasParser()).isTrue();
    }
}
