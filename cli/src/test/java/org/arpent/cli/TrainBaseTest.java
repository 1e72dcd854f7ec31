package org.arpent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.ModelCard;
import org.arpent.Resolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainBaseTest {
    @TempDir
    Path folder;

    /** Raw texts with offsets, which the bundled model already gets right. */
    private Path corpus() throws IOException {
        return Files.writeString(
                folder.resolve("corpus.jsonl"),
                Stream.of("Anna", "Lucy")
                        .map(name -> Run.of("resolve", "--model", "en", "--to", "json", text(name))
                                .out())
                        .collect(Collectors.joining()));
    }

    private Path text(String name) {
        try {
            return Files.writeString(
                    folder.resolve(name + ".txt"), name + " didn't see Mr. Hale. She thinks that he wasn't there.");
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void adaptsToTextsWithOffsetsAndSaysSoWhenNothingIsGained() throws IOException {
        Path model = folder.resolve("mine.arpent");
        Run run = Run.of("train", corpus(), "--base", "en", "-o", model);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out().lines())
                .containsExactly(
                        "CoNLL F1 of the base by cross-validation, exact match, no singletons: 100.00",
                        "CoNLL F1 of this model by cross-validation, exact match, no singletons: 100.00");
        assertThat(run.err()).contains("gained nothing");
        ModelCard card = Resolver.load(model).card();
        assertThat(card.settings()).containsEntry("base", "en");
        assertThat(card.licence())
                .startsWith("CC BY-SA")
                .isEqualTo(Resolver.bundled("en").card().licence());
        assertThat(card.data().get(0).words())
                .as("the base's own words, such as n't")
                .isEqualTo(30);
    }

    @Test
    void refusesOptionsThatContradictTheBase() throws IOException {
        Path corpus = corpus();
        Path model = folder.resolve("mine.arpent");
        assertThat(Run.of("train", corpus, "--base", "en", "--encoder", "x", "-o", model)
                        .err())
                .contains("--base goes with none of --encoder");
        assertThat(Run.of("train", corpus, "--base", "en", "--lang", "fr", "-o", model)
                        .err())
                .contains("keeps its base's language, en");
        assertThat(Run.of("train", corpus, "--base", "absent", "-o", model).err())
                .contains("no such model file");
        assertThat(model).doesNotExist();
    }
}
