package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import net.sf.extjwnl.JWNLException;
import org.arpent.Resolver;
import org.arpent.model.Card;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.arpent.support.progress.Progress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes the four bundled models and the languages' weights, from the data alone. */
@Command(name = "BundledModels", mixinStandardHelpOptions = true)
public final class BundledModels implements Callable<Integer> {
    private static final Progress PROGRESS = (stage, done, total) -> {
        if (done == total) {
            System.err.println("  " + stage + ": done");
        }
    };

    @Parameters(paramLabel = "DATA", description = "The folder of corpora: see docs/corpora.md.")
    private Path data = Path.of("data");

    @Option(names = "--out", description = "The folder to write to, laid out as a checkout. By default, this checkout.")
    private Path out = CheckoutFiles.path("");

    @Option(
            names = "--cache",
            description = "The folder of finished steps, which are then trusted even if the code has changed.")
    private @Nullable Path cache;

    @Option(names = "--clustered-words", description = "The most words to put in clusters. A few make a trial quick.")
    private int clusteredWords = Integer.MAX_VALUE;

    public static void main(String[] args) {
        System.exit(new CommandLine(new BundledModels()).execute(args));
    }

    @Override
    public Integer call() throws IOException, JWNLException {
        RecipeCache finished = cache == null ? RecipeCache.forThisCode() : new RecipeCache(cache);
        System.err.println("Finished steps are kept in " + finished.folder());
        RecipeSteps steps = new RecipeSteps(new Corpora(data), finished, clusteredWords, PROGRESS);

        LanguageWeights.forget();
        Recipe english = new EnglishRecipe(steps);
        Recipe french = new FrenchRecipe(steps);
        LanguageWeights.learn(steps, english.draft(), french.draft());
        Path englishAccurate = english.accurate();
        Path englishFast = english.fast(englishAccurate);
        Path frenchAccurate = french.accurate();
        Path frenchFast = french.fast(frenchAccurate);
        LanguageWeights.learn(steps, englishFast, frenchFast);

        Map<String, Path> made = new TreeMap<>(Map.of(
                "en", withCard("en", englishFast, steps),
                "fr", withCard("fr", frenchFast, steps),
                "en-accurate", withCard("en-accurate", englishAccurate, steps),
                "fr-accurate", withCard("fr-accurate", frenchAccurate, steps)));
        for (Map.Entry<String, Path> model : made.entrySet()) {
            String module = model.getKey().endsWith("-accurate") ? "encoder" : "models";
            Path folder = Files.createDirectories(out.resolve(module + "/src/main/resources/arpent-models"));
            Files.copy(
                    model.getValue(), folder.resolve(model.getKey() + ".arpent"), StandardCopyOption.REPLACE_EXISTING);
        }
        LanguageWeights.calibrateNames(steps.corpora(), englishFast, englishAccurate, frenchFast);
        LanguageWeights.write(out);
        return 0;
    }

    /** Scores a model, and gives it the text of its card, whose first line is the licence and whose others are notes. */
    private static Path withCard(String name, Path trained, RecipeSteps steps) throws IOException {
        List<String> text = Files.readAllLines(CheckoutFiles.path("models/cards/" + name + ".txt"));
        Model model = ModelFile.read(trained);
        List<Object> inputs = List.of(
                trained,
                text,
                LanguageWeights.inUse(model.language()),
                ModelScores.inputs(model.language(), steps.corpora()));
        return steps.cache().file(name + "-scored.arpent", inputs, file -> {
            Map<String, Double> scores = ModelScores.measure(Resolver.load(trained), steps.corpora());
            Card card = new Card(
                    model.card().settings(), model.card().data(), scores, text.get(0), text.subList(1, text.size()));
            RecipeSteps.write(model.withCard(card), file);
        });
    }
}
