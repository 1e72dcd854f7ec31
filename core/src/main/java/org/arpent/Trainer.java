package org.arpent;

import java.util.List;
import java.util.Optional;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.feature.Indicators;
import org.arpent.lexicon.Lexicon;
import org.arpent.link.ranker.Ranker;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.pairwise.model.Pairwise;
import org.arpent.train.Training;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.CorpusChecks;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;

/**
 * Learns a {@link Resolver} from an annotated corpus. A trainer is immutable. The same documents and seed give the
 * same model, byte for byte, on any number of threads.
 *
 * <pre>{@code
 * Trainer.of(Corpus.read(train)).withDev(Corpus.read(dev)).train().save(out);
 * }</pre>
 */
public final class Trainer {
    private final TrainingData data;
    private final TrainingOptions options;
    private final Listener listener;

    /** Hears how training advances, perhaps from several threads. */
    @FunctionalInterface
    public interface Listener {
        /** Reports that {@code done} of a stage's {@code total} steps are over. */
        void report(String stage, long done, long total);
    }

    private Trainer(TrainingData data, TrainingOptions options, Listener listener) {
        this.data = data;
        this.options = options;
        this.listener = listener;
    }

    /** A trainer for this corpus, whose scheme the model will follow. */
    public static Trainer of(List<Annotated> corpus) {
        return new Trainer(
                new TrainingData(corpus, List.of(), List.of(), List.of()),
                new TrainingOptions("", Ranker.LEARNER, List.of(), false, true, 1, PairwiseSettings.DEFAULT),
                (stage, done, total) -> {});
    }

    /** Held-out documents, which tune the model, calibrate its confidences and give its card a score. */
    public Trainer withDev(List<Annotated> dev) {
        return with(new TrainingData(data.corpus(), data.partial(), data.treebank(), dev));
    }

    /** More trees for the tagger and parser. They also teach entity types, if they have them and the corpus does not. */
    public Trainer withTreebank(List<Annotated> treebank) {
        return with(new TrainingData(data.corpus(), data.partial(), treebank, data.dev()));
    }

    /** Documents that mark only some of their mentions. They teach links, and nothing of the scheme. */
    public Trainer withPartial(List<Annotated> partial) {
        return with(new TrainingData(data.corpus(), partial, data.treebank(), data.dev()));
    }

    /**
     * The language's code; by default it is guessed. A bundled model of that language lends its lexicon, and its
     * parser if there are no trees to learn one from.
     */
    public Trainer withLanguage(String language) {
        if (!language.matches("[A-Za-z]{2,8}([-_][A-Za-z0-9]{1,8})*")) {
            throw new IllegalArgumentException("'" + language + "' is not a language code, such as en or pt-BR");
        }
        return with(options.withLanguage(language));
    }

    /** By default, {@link Learner#RANKING}. */
    public Trainer withLearner(Learner learner) {
        return with(options.withLearner(learner == Learner.PAIRWISE ? Pairwise.LEARNER : Ranker.LEARNER));
    }

    /** Chooses the pairwise learner, with these settings. */
    public Trainer withPairwise(PairwiseSettings settings) {
        return with(options.withPairwise(settings)).withLearner(Learner.PAIRWISE);
    }

    /**
     * The levels of the hierarchy, such as {@code right-type} and {@code same-sentence}; for a grown one, the indicators
     * that it chooses from. {@code right-type:pronoun} is a binarised indicator, and a {@link
     * org.arpent.pairwise.PairIndicator} adds one of your own.
     */
    public Trainer withIndicators(List<String> names) {
        Indicators.named(names);
        return with(options.withIndicators(names));
    }

    /** Whether the model is meant for input that marks its mentions. By default it is not. */
    public Trainer withGivenMentions(boolean given) {
        return with(options.withGivenMentions(given));
    }

    /**
     * Whether links are learned, and dev is scored, on the corpus's own syntax. By default they are, and links are
     * learned on predicted syntax as well. The parser learns from the corpus's trees either way.
     */
    public Trainer withGivenSyntax(boolean given) {
        return with(options.withGivenSyntax(given));
    }

    /** Decides the order in which examples are read. By default, 1. */
    public Trainer withSeed(long seed) {
        return with(options.withSeed(seed));
    }

    /** By default nobody listens. */
    public Trainer withListener(Listener listener) {
        return new Trainer(data, options, listener);
    }

    private Trainer with(TrainingData data) {
        return new Trainer(data, options, listener);
    }

    private Trainer with(TrainingOptions options) {
        return new Trainer(data, options, listener);
    }

    /**
     * Learns the model.
     *
     * @throws InputException if the corpus, or dev, has no coreference annotation
     */
    public Resolver train() {
        CorpusChecks.requireLinks(data.corpus(), "training data");
        if (!data.dev().isEmpty()) {
            CorpusChecks.requireLinks(data.dev(), "dev data");
        }
        TrainingOptions complete =
                options.language().isEmpty() ? options.withLanguage(CorpusChecks.language(data.corpus())) : options;
        Optional<Model> lender = Bundled.of(Languages.primary(complete.language()));
        Analyses analyses = Analyses.of(data, complete, lender.map(Model::annotator), listener::report);
        Lexicon lexicon = lender.map(Model::lexicon).orElse(Lexicon.EMPTY);
        return Resolver.of(new Training(data, complete, lexicon, analyses, listener::report).run());
    }
}
