package org.arpent.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.sf.extjwnl.JWNLException;
import org.arpent.Resolver;
import org.arpent.model.Card;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.arpent.support.progress.Progress;

/**
 * Makes a bundled model and its card, from files that allow commercial use. Arguments: en|fr|en-accurate|fr-accurate
 * DATA [MODEL]. Given a model file, it keeps that one's syntax, mentions and links, and makes only the parts that work on
 * whole entities.
 */
public final class BundledModels {
    private static final Progress PROGRESS = (stage, done, total) -> {
        if (done == total) {
            System.err.println(stage + ": done");
        }
    };

    private BundledModels() {}

    public static void main(String[] args) throws IOException, JWNLException {
        String name = (args.length == 2 || args.length == 3) ? args[0] : "";
        if (!name.matches("(en|fr)(-accurate)?")) {
            throw new IllegalArgumentException("arguments: en|fr|en-accurate|fr-accurate DATA [MODEL]");
        }
        Corpora corpora = new Corpora(Path.of(args[1]));
        Model model = args.length == 3 ? ModelFile.read(Path.of(args[2])) : train(name, corpora);
        Path folder = Path.of(model.encoder() == null ? "models" : "encoder", "src/main/resources/arpent-models");
        Path file = Files.createDirectories(folder).resolve(name + ".arpent");
        write(model, file);
        Map<String, Double> scores = ModelScores.measure(Resolver.load(file), corpora);
        // The first line of a card's text is the licence, and the others are notes.
        List<String> lines = Files.readAllLines(Path.of("models", "cards", name + ".txt"));
        Card card = model.card();
        write(
                model.withCard(
                        new Card(card.settings(), card.data(), scores, lines.get(0), lines.subList(1, lines.size()))),
                file);
    }

    private static Model train(String name, Corpora corpora) throws IOException, JWNLException {
        return switch (name) {
            case "en" -> new FastRecipes(corpora, RecipeCache.standard(), PROGRESS).english();
            case "fr" -> new FastRecipes(corpora, RecipeCache.standard(), PROGRESS).french();
            case "en-accurate" -> new AccurateRecipes(corpora, PROGRESS).english();
            default -> new AccurateRecipes(corpora, PROGRESS).french();
        };
    }

    private static void write(Model model, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            ModelFile.write(model, out);
        }
    }
}
