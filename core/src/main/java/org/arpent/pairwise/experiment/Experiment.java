package org.arpent.pairwise.experiment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.arpent.Trainer;
import org.arpent.document.Annotated;
import org.arpent.inspect.LinkCounts;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.pairwise.PairwiseSettings.Cut;
import org.arpent.pairwise.PairwiseSettings.Sampling;
import org.arpent.pairwise.PairwiseSettings.Shape;
import org.arpent.pairwise.experiment.ChosenSequences.Sequence;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.pairwise.model.Pairwise;
import org.arpent.pairwise.train.GoldMentions;
import org.arpent.pairwise.train.PairwiseTraining;
import org.arpent.resolution.feature.Anaphor;
import org.arpent.resolution.feature.Indicators;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.link.LinkModel;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.CorpusChecks;
import org.arpent.train.data.LabelledCandidates;
import org.jspecify.annotations.Nullable;

/** Learns each model on train, chooses sequences on dev, and scores on test, which has no say in any choice. */
public final class Experiment {
    private static final String CLOSEST_FIRST = "closest-first";
    private static final String BEST_FIRST = "best-first";
    private static final String AGGRESSIVE_MERGE = "aggressive-merge";
    private static final List<String> GREEDY = List.of(CLOSEST_FIRST, BEST_FIRST, AGGRESSIVE_MERGE);
    private static final List<String> GLOBAL = List.of("min-cut", "ilp");
    private static final String HIERARCHY = "hierarchy";

    /** The documents to learn from, to choose sequences on, and to score. */
    public record Splits(List<Annotated> train, List<Annotated> dev, List<Annotated> test) {}

    private final List<LabelledCandidates> train;
    private final List<LabelledCandidates> test;
    private final Protocol protocol;
    private final Progress progress;
    private final TestScores testScores;
    private final List<ExperimentResults.Tree> trees = new ArrayList<>();
    private final Map<String, LinkCounts> anaphoricity = new LinkedHashMap<>();

    private Experiment(
            List<LabelledCandidates> train, List<LabelledCandidates> test, Protocol protocol, Progress progress) {
        this.train = train;
        this.test = test;
        this.protocol = protocol;
        this.progress = progress;
        testScores = new TestScores(test, protocol.timeLimit());
    }

    /** Throws {@code InputException}, under the name of the documents' source, unless they have links to learn or score. */
    public static List<Annotated> requireLinks(List<Annotated> documents, String source) {
        CorpusChecks.requireLinks(documents, source);
        return documents;
    }

    /**
     * Runs the whole experiment.
     *
     * @param language the code of the bundled model that supplies the lexicon and the parser, or null to guess it
     */
    public static ExperimentResults run(
            Splits corpus,
            @Nullable String language,
            Protocol protocol,
            Trainer.Listener listener,
            Consumer<String> warnings) {
        Optional<Model> baseModel = Bundled.of(
                language == null
                        ? CorpusChecks.language(corpus.train())
                        : Locale.forLanguageTag(language.replace('_', '-')).getLanguage());
        if (baseModel.isEmpty()) {
            warnings.accept("no bundled model has this language, so there is no WordNet, no name list and no parser");
        }
        List<LabelledCandidates> train = GoldMentions.of(corpus.train(), baseModel);
        List<LabelledCandidates> test = GoldMentions.of(corpus.test(), baseModel);
        return new Experiment(train, test, protocol, listener::report).run(GoldMentions.of(corpus.dev(), baseModel));
    }

    private ExperimentResults run(List<LabelledCandidates> dev) {
        stage("sampled models", () -> {
            add("soon", List.of(CLOSEST_FIRST), single(read(protocol.learning().with(Sampling.SOON))));
            add(
                    "ng-cardie",
                    List.of(BEST_FIRST),
                    single(read(protocol.learning().with(Sampling.NG_CARDIE))));
        });
        progress.report("baselines", 0, 1);
        PairwiseTraining training = read(protocol.learning());
        add(TestScores.SINGLE, GREEDY, single(training));
        add("gramtype", GREEDY, product(training, SequenceSearch.GRAMTYPE, Cut.NONE));
        progress.report("baselines", 1, 1);
        Map<String, ChosenSequences> choices = SequenceSearch.run(
                sequence -> product(training, sequence, Cut.GREEDY), GREEDY, dev, protocol, progress);
        addChosen(HIERARCHY, training, Cut.GREEDY, choices);
        for (String decoder : GREEDY) {
            ChosenSequences choice = Objects.requireNonNull(choices.get(decoder));
            addTree(decoder, "", choice.overall(), training);
            choice.byGenre().forEach((genre, sequence) -> addTree(decoder, genre, sequence, training));
        }
        if (protocol.further()) {
            furtherWork(training, choices);
        }
        return new ExperimentResults(
                training.pairs(), test.size(), testScores.rows(protocol.comparison()), trees, anaphoricity);
    }

    /** Each variant keeps the sequences chosen for Algorithm 1, so that it differs in one thing only. */
    private void furtherWork(PairwiseTraining training, Map<String, ChosenSequences> choices) {
        stage("other cuts", () -> {
            addChosen("exact-cut", training, Cut.EXACT, choices);
            addChosen("precision-cut", training, Cut.PRECISION, choices);
            addChosen("recall-cut", training, Cut.RECALL, choices);
            addChosen("uncut", training, Cut.NONE, choices);
        });
        Pairwise grown = training.model(Shape.GROWN, List.of(), Cut.GREEDY, named("grown hierarchy"));
        add("grown", GREEDY, grown);
        trees.add(new ExperimentResults.Tree("grown", GREEDY, "", List.of(), Double.NaN, grown.tree()));
        add("polynomial", GREEDY, training.model(Shape.POLYNOMIAL, List.of(), Cut.NONE, named("polynomial model")));
        stage("anaphoricity hierarchy", () -> {
            PairwiseTraining other = read(protocol.learning().withAnaphoricityHierarchy(true));
            addChosen("anaphoricity-hierarchy", other, Cut.GREEDY, choices);
            anaphoricity.put(TestScores.SINGLE, detect(single(training)));
            anaphoricity.put(HIERARCHY, detect(single(other)));
        });
        stage("min-cut and ILP", () -> {
            add(TestScores.SINGLE, GLOBAL, single(training));
            add("gramtype", GLOBAL, product(training, SequenceSearch.GRAMTYPE, Cut.NONE));
            // Like these two, Aggressive-Merge reads every pair, so its sequences serve.
            ChosenSequences choice = Objects.requireNonNull(choices.get(AGGRESSIVE_MERGE));
            testScores.add(HIERARCHY, GLOBAL, models(training, Cut.GREEDY, choice));
        });
    }

    private void stage(String name, Runnable work) {
        progress.report(name, 0, 1);
        work.run();
        progress.report(name, 1, 1);
    }

    private Progress named(String name) {
        return (stage, done, total) -> progress.report(name, done, total);
    }

    private PairwiseTraining read(PairwiseSettings settings) {
        List<Indicator<Pair>> indicators = Stream.concat(
                        SequenceSearch.GRAMTYPE.stream(), Indicators.named(protocol.indicators()).stream())
                .distinct()
                .toList();
        return new PairwiseTraining(
                train,
                indicators,
                protocol.window(),
                settings,
                protocol.comparison().seed());
    }

    private static Pairwise single(PairwiseTraining training) {
        return product(training, List.of(), Cut.NONE);
    }

    private static Pairwise product(PairwiseTraining training, List<Indicator<Pair>> sequence, Cut cut) {
        return training.model(Shape.PRODUCT, sequence, cut, Progress.NONE);
    }

    private void add(String name, List<String> decoders, LinkModel model) {
        testScores.add(name, decoders, labelled -> model);
    }

    private void addChosen(String name, PairwiseTraining training, Cut cut, Map<String, ChosenSequences> choices) {
        choices.forEach((decoder, choice) -> testScores.add(name, List.of(decoder), models(training, cut, choice)));
    }

    private static Function<LabelledCandidates, LinkModel> models(
            PairwiseTraining training, Cut cut, ChosenSequences choice) {
        Map<List<Indicator<Pair>>, LinkModel> models = new HashMap<>();
        return labelled ->
                models.computeIfAbsent(choice.of(labelled).indicators(), sequence -> product(training, sequence, cut));
    }

    private void addTree(String decoder, String genre, Sequence sequence, PairwiseTraining training) {
        trees.add(new ExperimentResults.Tree(
                HIERARCHY,
                List.of(decoder),
                genre,
                sequence.indicators().stream().map(Indicator::name).toList(),
                sequence.dev(),
                product(training, sequence.indicators(), Cut.GREEDY).tree()));
    }

    private LinkCounts detect(Pairwise model) {
        LinkCounts counts = LinkCounts.ZERO;
        for (LabelledCandidates labelled : test) {
            int[] antecedents = labelled.antecedents();
            for (Anaphor anaphor : Anaphor.all(labelled.mentions())) {
                boolean anaphoric = antecedents[anaphor.mention().index()] >= 0;
                counts = counts.plus(LinkCounts.of(model.anaphoricity().score(anaphor) > 0, anaphoric));
            }
        }
        return counts;
    }
}
