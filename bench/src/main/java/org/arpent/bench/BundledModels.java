package org.arpent.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.Corpus;
import org.arpent.link.ranker.Ranker;
import org.arpent.model.Card;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.progress.Progress;
import org.arpent.train.Training;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;

/** Makes a bundled model and its card, from files that allow commercial use. Arguments: en|fr DATA. */
public final class BundledModels {
    private static final Set<String> OPEN_GENRES = Set.of("academic", "bio", "court", "interview", "news", "voyage");
    private static final Progress PROGRESS = (stage, done, total) -> {
        if (done == total) {
            System.err.println(stage + ": done");
        }
    };

    private final Path data;
    private final Path output;

    private BundledModels(Path data, Path output) {
        this.data = data;
        this.output = output;
    }

    public static void main(String[] args) throws IOException, JWNLException {
        if (args.length != 2 || !args[0].matches("en|fr")) {
            throw new IllegalArgumentException("arguments: en|fr DATA");
        }
        Path folder = Files.createDirectories(Path.of("models/src/main/resources/arpent-models"));
        BundledModels maker = new BundledModels(Path.of(args[1]), folder.resolve(args[0] + ".arpent"));
        if (args[0].equals("en")) {
            maker.english();
        } else {
            maker.french();
        }
    }

    /** Democrat's training texts have no syntax, so the model's own parser supplies it. */
    private void french() throws IOException {
        TrainingOptions options =
                new TrainingOptions("fr", Ranker.LEARNER, List.of(), false, false, 1, PairwiseSettings.DEFAULT);
        List<Annotated> dev = read("fr-democrat/dev");
        List<Annotated> treebank =
                new ArrayList<>(read("ud-fr-gsd/dev", "ud-fr-parisstories", "ud-fr-rhapsodie", "ud-fr-pud"));
        treebank.addAll(Corpus.read(Path.of("models/treebanks/fr-dialogue.conllu")));
        TrainingData documents = new TrainingData(read("fr-democrat/train"), List.of(), treebank, dev);
        Analyses analyses = Analyses.of(documents, options, Optional.empty(), PROGRESS);
        Model model =
                new Training(documents, options, Lexicons.french(data.resolve("lexicons")), analyses, PROGRESS).run();
        write(model);
        publish(
                model,
                Map.of(
                        "Democrat dev, from words: CoNLL F1, head match, no singletons",
                        conll(dev, Resolver.load(output), false)));
    }

    private void english() throws IOException, JWNLException {
        TrainingOptions options =
                new TrainingOptions("en", Ranker.LEARNER, List.of(), false, true, 1, PairwiseSettings.DEFAULT);
        List<Annotated> corpus = open(read("en-gum/train"));
        List<Annotated> treebank = new ArrayList<>(read("ud-en-ewt/train"));
        treebank.addAll(
                NamedSubjects.of(treebank, Lexicons.englishGivenNames(data.resolve("lexicons")), options.seed()));
        Analyses analyses = Analyses.of(
                new TrainingData(corpus, List.of(), treebank, List.of()), options, Optional.empty(), PROGRESS);
        List<Annotated> partial = new ArrayList<>(read("en-litbank/train"));
        partial.addAll(Splices.of(partial, options.seed()));
        Gap.read(data.resolve("en-gap/train/gap-development.tsv"))
                .forEach(row -> partial.add(row.annotated(analyses.annotator())));
        TrainingData documents = new TrainingData(corpus, partial, treebank, open(read("en-gum/dev")));
        Model model =
                new Training(documents, options, Lexicons.english(data.resolve("lexicons")), analyses, PROGRESS).run();
        write(model);
        publish(model, englishScores(Resolver.load(output)));
    }

    private Map<String, Double> englishScores(Resolver resolver) throws IOException {
        Map<String, Double> scores = new LinkedHashMap<>();
        List<Annotated> gum = read("en-gum/dev");
        scores.put("GUM dev, all genres, from words: CoNLL F1, head match, no singletons", conll(gum, resolver, false));
        scores.put("The same with GUM's own syntax", conll(gum, resolver, true));
        List<Gap> gap = Gap.read(data.resolve("en-gap/dev/gap-validation.tsv"));
        scores.put("GAP validation, from raw text: F1", Gap.f1(gap, row -> true, resolver));
        scores.put("GAP validation, feminine pronouns", Gap.f1(gap, Gap::isFeminine, resolver));
        scores.put("GAP validation, masculine pronouns", Gap.f1(gap, row -> !row.isFeminine(), resolver));
        List<Annotated> winoBias = read("en-winobias/dev");
        for (int type = 1; type <= 2; type++) {
            scores.put(
                    "WinoBias type " + type + ", pro-stereotype: accuracy",
                    WinoBias.accuracy(winoBias, type, true, resolver));
            scores.put(
                    "WinoBias type " + type + ", anti-stereotype: accuracy",
                    WinoBias.accuracy(winoBias, type, false, resolver));
        }
        return scores;
    }

    private static double conll(List<Annotated> keys, Resolver resolver, boolean givenSyntax) {
        Evaluation evaluation = Evaluation.of(Settings.COREFUD);
        keys.parallelStream()
                .forEach(key -> evaluation.add(
                        key,
                        resolver.resolve(
                                        givenSyntax
                                                ? key.document()
                                                : key.document().withoutSyntax())
                                .annotated()));
        return evaluation.conll();
    }

    /** Writes the model again with its full card. The card's first line is the licence, and the others are notes. */
    private void publish(Model model, Map<String, Double> scores) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("models", "cards", model.language() + ".txt"));
        Card card = model.card();
        write(model.withCard(
                new Card(card.settings(), card.data(), scores, lines.get(0), lines.subList(1, lines.size()))));
        scores.forEach((name, score) -> System.out.printf("%5.1f  %s%n", 100 * score, name));
    }

    private void write(Model model) throws IOException {
        try (OutputStream out = Files.newOutputStream(output)) {
            ModelFile.write(model, out);
        }
    }

    private List<Annotated> read(String... folders) {
        return Corpus.of(Stream.of(folders).map(data::resolve).toList()).documents();
    }

    private static List<Annotated> open(List<Annotated> gum) {
        return gum.stream()
                .filter(annotated -> OPEN_GENRES.contains(annotated.document().genre()))
                .toList();
    }
}
