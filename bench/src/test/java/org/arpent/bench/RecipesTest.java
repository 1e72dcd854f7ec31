package org.arpent.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.arpent.support.progress.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** The recipes, on a sample of the data. */
class RecipesTest {
    @TempDir
    Path folder;

    @Test
    void aModelIsMadeAgainOnlyWhenItsDataOrItsTeacherChanges() throws IOException {
        Path data = SampleData.write(TestData.corpora().folder(), folder.resolve("data"));
        RecipeCache cache = new RecipeCache(folder.resolve("cache"));
        RecipeSteps steps = new RecipeSteps(new Corpora(data), cache, 0, Progress.NONE);
        Path draft = new FrenchRecipe(steps).draft();
        assertThat(new FrenchRecipe(steps).draft()).isEqualTo(draft);
        assertThat(files(cache.folder())).as("the syntax and the model").hasSize(2);

        Files.delete(files(data.resolve("fr-democrat/train")).get(0));
        Path smaller = new FrenchRecipe(steps).draft();
        assertThat(files(cache.folder())).as("one more model").hasSize(3).contains(smaller);

        Model student = ModelFile.read(draft);
        List<Annotated> texts = List.of(new Annotated(Document.of("t", "Marie chante. Elle danse."), List.of()));
        for (Path teacher : List.of(draft, smaller, draft)) {
            assertThat(new Teacher(List.of(teacher), "fr", student.annotator(), cache).fromText(texts))
                    .singleElement()
                    .matches(labelled -> !labelled.chains().isEmpty());
        }
        assertThat(files(cache.folder())).as("the labels of each teacher").hasSize(5);
    }

    /** It takes two minutes, and replaces the languages' weights in its JVM, so it runs alone and on request. */
    @Test
    @EnabledIfSystemProperty(named = "recipes.whole", matches = "true")
    void oneCommandMakesAllFourModelsAndResumes() throws IOException {
        Path data = SampleData.write(TestData.corpora().folder(), folder.resolve("data"));
        Path cache = folder.resolve("cache");
        List<Path> first = run(data, cache, folder.resolve("first"));
        List<Path> finished = files(cache);
        for (Path step : finished) {
            if (step.toString().matches(".*-(fr|fr-scored)\\.arpent")) {
                Files.delete(step);
            }
        }
        List<Path> second = run(data, cache, folder.resolve("second"));

        assertThat(files(cache)).isEqualTo(finished);
        for (int i = 0; i < first.size(); i++) {
            assertThat(second.get(i)).hasSameBinaryContentAs(first.get(i));
        }
        List<Path> models = first.stream()
                .filter(file -> file.toString().endsWith(".arpent"))
                .toList();
        assertThat(models)
                .map(file -> file.getFileName().toString().replace(".arpent", ""))
                .containsExactlyInAnyOrderElementsOf(Bundled.names());
        assertThat(models).allMatch(file -> !Resolver.load(file).card().scores().isEmpty());
    }

    private static List<Path> run(Path data, Path cache, Path out) throws IOException {
        String[] arguments = {data.toString(), "--cache=" + cache, "--out=" + out, "--clustered-words=200"};
        assertThat(new CommandLine(new BundledModels()).execute(arguments)).isZero();
        return files(out);
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
