package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.FakeEncoder;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.model.ModelFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The accurate tier from corpus to answer, over {@link FakeEncoder}. */
class EncoderTrainingTest {
    private static final String TEXT = "Ivo met Ada. She bought a map. He kept the map.";

    private static Path cache;
    private static Resolver resolver;

    @BeforeAll
    static void train(@TempDir Path folder) {
        cache = folder;
        System.setProperty("arpent.cache", folder.toString());
        resolver = trainer().train();
    }

    @AfterAll
    static void forgetTheCache() {
        System.clearProperty("arpent.cache");
    }

    private static Trainer trainer() {
        return Tales.trainer().withEncoder(FakeEncoder.ID.name());
    }

    private static byte[] bytes(Resolver resolver) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        resolver.save(out);
        return out.toByteArray();
    }

    private static Map<Path, Long> cachedFiles() throws IOException {
        try (Stream<Path> files = Files.walk(cache)) {
            return files.filter(Files::isRegularFile)
                    .collect(
                            Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
        }
    }

    @Test
    void learnsMentionsTypesAndLinks() {
        Evaluation evaluation = Evaluation.of(Settings.CONLL.with(Settings.Singletons.DROP));
        Tales.of(10, 5)
                .forEach(key -> evaluation.add(
                        key, resolver.resolve(key.document().withoutSyntax()).annotated()));
        assertThat(evaluation.conll()).isGreaterThan(0.95);
        assertThat(resolver.resolve(TEXT).entities())
                .extracting(entity -> entity.name() + " " + entity.type())
                .containsExactly("Ivo person", "Ada person", "a map object");
    }

    @Test
    void aSecondRunEncodesNothingAndGivesTheSameBytesOnAnyNumberOfThreads() throws Exception {
        Map<Path, Long> before = cachedFiles();
        ForkJoinPool pool = new ForkJoinPool(1);
        assertThat(bytes(pool.submit(() -> trainer().train()).get())).isEqualTo(bytes(resolver));
        pool.shutdown();
        assertThat(cachedFiles()).isNotEmpty().isEqualTo(before);
    }

    @Test
    void aLoadedModelNamesItsEncoderAndAnswersAndSavesAsTheTrainedOne() throws IOException {
        byte[] saved = bytes(resolver);
        assertThat(ModelFile.read(new ByteArrayInputStream(saved), "m")
                        .encoder()
                        .id())
                .isEqualTo(FakeEncoder.ID);
        Resolver loaded = Resolver.load(new ByteArrayInputStream(saved), "m");
        assertThat(loaded.resolve(TEXT)).isEqualTo(resolver.resolve(TEXT));
        assertThat(bytes(loaded)).isEqualTo(saved);
    }

    @Test
    void isAdaptedToAnotherScheme() throws IOException {
        Resolver adapted = Trainer.of(AdaptationTest.otherScheme(6, 11))
                .withBase(resolver, "base")
                .train();
        Resolver loaded = Resolver.load(new ByteArrayInputStream(bytes(adapted)), "m");
        assertThat(loaded.card().encoder()).isEqualTo(resolver.card().encoder());
        assertThat(loaded.resolve(TEXT).entities())
                .extracting(entity -> entity.name() + " " + entity.type())
                .containsExactly("Ivo PER", "Ada PER", "map THING");
    }

    @Test
    void theReasonsForALinkIncludeTheEncoders() {
        assertThat(resolver.withReasons(true).resolve(TEXT).entities().stream()
                        .flatMap(entity -> entity.mentions().stream())
                        .flatMap(mention -> mention.reasons().features().stream()))
                .anyMatch(feature -> feature.name().startsWith("encoder: ") && feature.weight() != 0);
    }

    @Test
    void groupsExactlyTheGivenMentions() {
        Annotated key = Tales.of(1, 9).get(0);
        assertThat(resolver.resolve(key.document(), key.spans()).annotated().spans())
                .isEqualTo(key.spans());
    }

    @Test
    void linksAcrossWindowsAndLeavesNothingOnDisk() throws IOException {
        Map<Path, Long> before = cachedFiles();
        List<Entity> entities = resolver.resolve("Ivo met Ada. " + "It rained. ".repeat(400) + "Ivo smiled.")
                .entities();
        assertThat(entities.get(0).mentions()).extracting(Mention::text).containsExactly("Ivo", "Ivo");
        assertThat(cachedFiles()).isEqualTo(before);
    }

    @Test
    void oddTextGivesAValidResult() {
        assertThat(resolver.resolve("").entities()).isEmpty();
        for (String text : List.of(" \n", "Ada ".repeat(1500), "\uD83E\uDD8A Ada " + "x".repeat(5000))) {
            assertThat(resolver.withSingletons(true).resolve(text).entities().stream()
                            .flatMap(entity -> entity.mentions().stream()))
                    .allMatch(mention -> mention.span().contains(mention.head()));
        }
    }

    @Test
    void learnsFromACorpusWhoseOtherDocumentsAreEmpty() {
        Annotated tale = Tales.of(40, 1).get(0);
        Annotated empty = new Annotated(Document.of("empty", ""), List.of());
        Resolver tiny = Trainer.of(List.of(tale, empty, empty))
                .withLanguage("xx")
                .withEncoder(FakeEncoder.ID.name())
                .train();
        assertThat(tiny.resolve(tale.document(), tale.spans()).annotated().spans())
                .isEqualTo(tale.spans());
    }

    @Test
    void thePairwiseLearnerRefusesAnEncoder() {
        assertThatThrownBy(() -> trainer().withLearner(Learner.PAIRWISE).train())
                .hasMessageContaining("cannot use an encoder");
    }
}
