package org.arpent.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.format.Corpus;
import org.arpent.model.ModelFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the small models that each release stored to the answers that they gave then. */
class StoredModelsTest {
    static final Path RESOURCES = Path.of("src/test/resources");
    static final Path STORE = RESOURCES.resolve("releases");
    static final String TEXT = "text.conllu";

    private static final String ADVICE = """
            %s no longer answers as it did, and neither would the models that users have stored.
            Once a release is out, NEVER write its files again. Undo the change, then make it under a new template's name
            or a new format version. The first missing line tells where the change lies. See docs/compatibility.md""";

    static List<Path> models() throws IOException {
        try (Stream<Path> files = Files.walk(STORE)) {
            return files.filter(file -> file.toString().endsWith(".arpent"))
                    .sorted()
                    .toList();
        }
    }

    static Path answers(Path model) {
        return Path.of(model.toString().replaceFirst("\\.arpent$", ".tsv"));
    }

    static Annotated text(Path model) {
        return Corpus.read(model.resolveSibling(TEXT)).get(0);
    }

    /** Later indicators add lines, so only those that were stored are looked for. */
    private static void assertAnswers(Path stored, Path model) throws IOException {
        List<String> expected = Files.readAllLines(answers(stored));
        List<String> actual = Answers.of(model, text(stored));
        assertThat(expected.stream().filter(line -> !actual.contains(line)).limit(20))
                .as(ADVICE, stored)
                .isEmpty();
        assertThat(mentions(actual)).as(ADVICE, stored).isNotEmpty().isEqualTo(mentions(expected));
    }

    private static List<String> mentions(List<String> lines) {
        return lines.stream().filter(line -> line.startsWith("entity ")).toList();
    }

    @ParameterizedTest
    @MethodSource("models")
    void answersAsItDidAndLosesNothingWhenSavedAgain(Path stored, @TempDir Path folder) throws IOException {
        assertAnswers(stored, stored);
        Path saved = folder.resolve("saved.arpent");
        try (OutputStream out = Files.newOutputStream(saved)) {
            Resolver.load(stored).save(out);
        }
        assertAnswers(stored, saved);
        assertThat(ModelFile.read(saved).card())
                .isEqualTo(ModelFile.read(stored).card());
    }
}
