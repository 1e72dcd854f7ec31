package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.arpent.resolution.EntityFinder;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.plural.PluralModel;
import org.arpent.resolution.plural.PluralStage;
import org.arpent.train.plural.PluralTraining;

/**
 * Learns the members of plurals, and scores them on the development sets of GUM and LitBank. Arguments: CORPORA BASE
 * FOLDER [MODEL...]. The component is learned over the model BASE and written to FOLDER, then scored under BASE and
 * under each further model. A model is a bundled name or a file.
 */
public final class Plurals {
    private static final Path EVERYDAY = Path.of("models/plurals/everyday.txt");
    private static final Path LITBANK_MEMBERS = Path.of("models/plurals/litbank-members.tsv");

    private Plurals() {}

    public static void main(String[] args) throws IOException {
        Corpora corpora = new Corpora(Path.of(args[0]));
        Model base = named(args[1]);
        PluralModel plurals = learn(corpora, base);
        Path folder = Files.createDirectories(Path.of(args[2]));
        for (Map.Entry<String, byte[]> entry : plurals.entries().entrySet()) {
            Files.write(folder.resolve(entry.getKey()), entry.getValue());
        }
        List<Annotated> gum = corpora.read("en-gum/dev");
        System.out.println(args[1] + ", GUM dev\n" + score(base, plurals, gum));
        System.out.println(args[1] + ", LitBank dev\n" + score(base, plurals, litBank(corpora, "dev")));
        for (String name : List.of(args).subList(3, args.length)) {
            System.out.println(name + ", GUM dev\n" + score(named(name), plurals, gum));
        }
    }

    private static Model named(String name) {
        return Bundled.isName(name) ? Bundled.of(name).orElseThrow() : ModelFile.read(Path.of(name));
    }

    /** The component for models of any language and tier, from what an English model makes of the training texts. */
    static PluralModel learn(Corpora corpora, Model base) throws IOException {
        List<Annotated> keys = new ArrayList<>(corpora.allOpenGum("train"));
        keys.addAll(litBank(corpora, "train"));
        keys.addAll(EverydayPlurals.read(EVERYDAY, base.annotator()));
        PluralTraining training = new PluralTraining();
        keys.forEach(key -> training.add(key, outcome(base, key.document()), base.calibration()));
        System.out.println(
                "plurals: " + training.examples() + " examples, " + training.splitExamples() + " of them split");
        return training.model();
    }

    private static PluralScores score(Model model, PluralModel plurals, List<Annotated> keys) {
        PluralStage stage = new PluralStage(plurals, model.calibration(), 0);
        PluralScores scores = new PluralScores();
        for (Annotated key : keys) {
            Outcome outcome = outcome(model, key.document());
            scores.add(key, outcome, stage.apply(outcome));
        }
        return scores;
    }

    /** LitBank marks no members, so they come from a file of model-labelled ones. */
    static List<Annotated> litBank(Corpora corpora, String split) throws IOException {
        Map<String, Map<String, List<String>>> members = new HashMap<>();
        for (String line : Files.readAllLines(LITBANK_MEMBERS)) {
            if (!line.startsWith("#")) {
                String[] cells = line.split("\t", -1);
                members.computeIfAbsent(cells[0], any -> new HashMap<>()).put(cells[1], List.of(cells[2].split(" ")));
            }
        }
        return corpora.read("en-litbank/" + split).stream()
                .map(key -> key.withMembers(members.getOrDefault(key.document().id(), Map.of())))
                .toList();
    }

    /** What the stages before this one make of a document's words. Its own tags and trees are set aside. */
    static Outcome outcome(Model model, Document document) {
        Document parsed = model.annotator().annotate(document.withoutSyntax(), warning -> {});
        return new EntityFinder(model.links(), model.calibration())
                .find(model.detector().detect(model.analyse(parsed)), warning -> {})
                .outcome();
    }
}
