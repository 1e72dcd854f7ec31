package org.arpent;

import java.util.List;
import java.util.Optional;
import org.arpent.analysis.Stemming;
import org.arpent.analysis.encoder.Encoders;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.language.WordClusters;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.pairwise.model.Pairwise;
import org.arpent.resolution.feature.Indicators;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.train.Adaptation;
import org.arpent.train.Training;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.CorpusChecks;
import org.arpent.train.data.CorpusEncoder;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;
import org.jspecify.annotations.Nullable;

/**
 * Learns a {@link Resolver} from a corpus that is annotated with coreference.
 *
 * <pre>{@code
 * Resolver resolver = Trainer.of(Corpus.read(Path.of("train"))).withDev(Corpus.read(Path.of("dev"))).train();
 * try (OutputStream out = Files.newOutputStream(Path.of("mine.arpent"))) {
 *     resolver.save(out);
 * }
 * }</pre>
 *
 * <p>A trainer is immutable: each {@code with} method returns a new one. The same documents and seed give the same
 * model, byte for byte, on any number of threads.
 */
public final class Trainer {
    private final TrainingData data;
    private final TrainingOptions options;
    private final @Nullable EncoderChoice encoder;
    private final @Nullable Base base;
    private final Listener listener;

    private record Base(Model model, String name) {}

    private record EncoderChoice(String nameOrFolder, int layers) {}

    /** Receives the progress of training, or of an encoder's download. It may be called from several threads at once. */
    @FunctionalInterface
    public interface Listener {
        /**
         * Reports how far one stage of the work has come.
         *
         * @param stage the name of the stage, for people to read
         * @param done how many of its steps are over
         * @param total how many steps it has
         */
        void report(String stage, long done, long total);
    }

    private Trainer(
            TrainingData data,
            TrainingOptions options,
            @Nullable EncoderChoice encoder,
            @Nullable Base base,
            Listener listener) {
        this.base = base;
        this.encoder = encoder;
        this.data = data;
        this.options = options;
        this.listener = listener;
    }

    /**
     * Starts from a corpus. The model will follow its conventions: what counts as a mention, whether singletons are
     * marked, and which entity types there are.
     *
     * @param corpus the documents to learn from
     * @return a trainer with the default settings
     */
    public static Trainer of(List<Annotated> corpus) {
        return new Trainer(
                new TrainingData(corpus, List.of(), List.of(), List.of()),
                new TrainingOptions("", Ranker.LEARNER, List.of(), false, true, 1, PairwiseSettings.DEFAULT),
                null,
                null,
                (stage, done, total) -> {});
    }

    /**
     * Sets a development set. It is used to tune the model, to calibrate its confidences and to give its {@link
     * ModelCard} a score.
     *
     * @param dev annotated documents that are not in the training corpus
     * @return a trainer with this setting
     */
    public Trainer withDev(List<Annotated> dev) {
        return with(new TrainingData(data.corpus(), data.partial(), data.treebank(), dev));
    }

    /**
     * Sets more training data for the tagger and the parser. If the treebank has entity types and the corpus has none,
     * the types are learned from it too.
     *
     * @param treebank documents with Universal Dependencies trees; they need no coreference
     * @return a trainer with this setting
     */
    public Trainer withTreebank(List<Annotated> treebank) {
        return with(new TrainingData(data.corpus(), data.partial(), treebank, data.dev()));
    }

    /**
     * Sets documents in which only some mentions are annotated. They train the link model, but not the mention
     * detector.
     *
     * @param partial the partly annotated documents
     * @return a trainer with this setting
     */
    public Trainer withPartial(List<Annotated> partial) {
        return with(new TrainingData(data.corpus(), partial, data.treebank(), data.dev()));
    }

    /**
     * Names the language of the corpus, which is otherwise guessed. If a model is bundled for that language, the new
     * model reuses its lexicon, and also its parser if there are no trees to learn one from.
     *
     * @param language a code such as {@code en} or {@code pt-BR}
     * @return a trainer with this setting
     * @throws IllegalArgumentException if that does not have the form of a language code
     */
    public Trainer withLanguage(String language) {
        if (!language.matches("[A-Za-z]{2,8}([-_][A-Za-z0-9]{1,8})*")) {
            throw new IllegalArgumentException("'" + language + "' is not a language code, such as en or pt-BR");
        }
        return with(options.withLanguage(language));
    }

    /**
     * Chooses how links are learned.
     *
     * @param learner by default, {@link Learner#RANKING}
     * @return a trainer with this setting
     */
    public Trainer withLearner(Learner learner) {
        return with(options.withLearner(learner == Learner.PAIRWISE ? Pairwise.LEARNER : Ranker.LEARNER));
    }

    /**
     * Chooses {@link Learner#PAIRWISE}, and sets its options.
     *
     * @param settings the options, such as {@link PairwiseSettings#DEFAULT}
     * @return a trainer with this setting
     */
    public Trainer withPairwise(PairwiseSettings settings) {
        return with(options.withPairwise(settings)).withLearner(Learner.PAIRWISE);
    }

    /**
     * Chooses the indicators: the questions by which the model's hierarchy sorts pairs of mentions, so that each kind
     * of pair gets weights of its own. Each indicator is one level of the hierarchy; a grown hierarchy chooses among
     * them at each node. A {@link org.arpent.pairwise.PairIndicator} adds one of your own.
     *
     * @param names such as {@code right-type} and {@code same-sentence}; {@code right-type:pronoun} asks only whether
     *     the value is {@code pronoun}
     * @return a trainer with this setting
     * @throws IllegalArgumentException if a name is unknown
     */
    public Trainer withIndicators(List<String> names) {
        Indicators.named(names);
        return with(options.withIndicators(names));
    }

    /**
     * Trains the model for input whose mentions are supplied, as in {@link
     * Resolver#resolve(org.arpent.document.Document, List)}.
     *
     * @param given whether links are learned on the annotated mentions; by default they are learned on predicted ones
     * @return a trainer with this setting
     */
    public Trainer withGivenMentions(boolean given) {
        return with(options.withGivenMentions(given));
    }

    /**
     * Chooses the syntax on which links are learned. The parser learns from the corpus's trees either way.
     *
     * @param given if true, the default, links are learned on both the corpus's own syntax and predicted syntax, and
     *     the development set is scored on its own syntax; if false, only predicted syntax is used
     * @return a trainer with this setting
     */
    public Trainer withGivenSyntax(boolean given) {
        return with(options.withGivenSyntax(given));
    }

    /**
     * Learns over a pretrained encoder, which gives a far more accurate model that runs far more slowly. It needs the
     * module {@code arpent-encoder} and the ranking learner. The encoder is downloaded on first use, and each document's
     * encoding is kept on disk for later runs. Encoders round differently on different processors, so the model's
     * bytes repeat only on the same kind.
     *
     * @param nameOrFolder a BERT, RoBERTa or XLM-R checkpoint: its name on the Hugging Face hub, such as
     *     {@code FacebookAI/xlm-roberta-base}, or a folder with the same files
     * @return a trainer with that encoder
     */
    public Trainer withEncoder(String nameOrFolder) {
        return withEncoder(nameOrFolder, CorpusEncoder.LAYERS);
    }

    /**
     * The same as {@link #withEncoder(String)}, which runs the encoder's first 8 layers. Each costs as much time as the first.
     *
     * @param nameOrFolder the checkpoint
     * @param layers how many of its layers to run; all, if it has fewer
     * @return a trainer with that encoder
     */
    public Trainer withEncoder(String nameOrFolder, int layers) {
        if (layers < 1) {
            throw new IllegalArgumentException("an encoder runs at least one layer");
        }
        if (nameOrFolder.isBlank()) {
            throw new IllegalArgumentException("an encoder needs a name or a folder");
        }
        return new Trainer(data, options, new EncoderChoice(nameOrFolder, layers), base, listener);
    }

    /**
     * Adapts a model to the corpus, instead of learning one from nothing. With a few documents, that is far better. The
     * new model learns the corpus's spans, singletons and types, and keeps the base's language, parser, encoder and
     * licence. How far it moves from the base is chosen on the development set or, without one, by cross-validation.
     *
     * <pre>{@code
     * Resolver adapted = Trainer.of(corpus).withBase(Resolver.bundled("en"), "en").train();
     * }</pre>
     *
     * <p>Its {@linkplain ModelCard#scores card} has two scores on those held-out documents: the base's, then its own.
     *
     * @param base a model of either tier, with the ranking learner
     * @param name what the new model's card calls it
     * @return a trainer with this setting
     * @throws IllegalArgumentException if the base has the pairwise learner
     * @throws IllegalStateException if the resolver chooses a model for each document
     */
    public Trainer withBase(Resolver base, String name) {
        Model model = base.card().model();
        if (!(model.links() instanceof Ranker)) {
            throw new IllegalArgumentException(name + " has the pairwise learner, and only a ranker can be adapted");
        }
        return new Trainer(data, options, encoder, new Base(model, name), listener);
    }

    /**
     * Sets the random seed, which decides the order in which examples are read.
     *
     * @param seed by default, 1
     * @return a trainer with this setting
     */
    public Trainer withSeed(long seed) {
        return with(options.withSeed(seed));
    }

    /**
     * Asks for reports of progress. By default there are none.
     *
     * @param listener receives the reports
     * @return a trainer with this setting
     */
    public Trainer withListener(Listener listener) {
        return new Trainer(data, options, encoder, base, listener);
    }

    private Trainer with(TrainingData data) {
        return new Trainer(data, options, encoder, base, listener);
    }

    private Trainer with(TrainingOptions options) {
        return new Trainer(data, options, encoder, base, listener);
    }

    /**
     * Learns the model, which can take minutes.
     *
     * @return a resolver with the new model, which {@link Resolver#save} can write to a file
     * @throws InputException if the corpus or the development set has no coreference annotation; with a base, also if
     *     the corpus is in another language, or is one document and there is no development set
     * @throws IllegalArgumentException if settings contradict each other: an encoder and the pairwise learner, or a base
     *     and another language, an encoder, a treebank, indicators or the pairwise learner
     */
    public Resolver train() {
        CorpusChecks.requireLinks(data.corpus(), "training data");
        if (!data.dev().isEmpty()) {
            CorpusChecks.requireLinks(data.dev(), "dev data");
        }
        TrainingOptions complete =
                options.language().isEmpty() ? options.withLanguage(CorpusChecks.language(data.corpus())) : options;
        if (base != null) {
            return adapt(base, complete.language());
        }
        if (encoder != null && options.learner().equals(Pairwise.LEARNER)) {
            throw new IllegalArgumentException("the pairwise learner cannot use an encoder");
        }
        Language language = Language.of(complete.language());
        CorpusEncoder opened = encoder == null
                ? null
                : CorpusEncoder.of(Encoders.open(encoder.nameOrFolder, encoder.layers, listener::report), language);

        Optional<Model> lender = Bundled.of(language.code());
        Analyses analyses = Analyses.of(data, complete, lender.map(Model::annotator), listener::report);
        // Clusters need more text to learn from than a corpus has, and an encoder sees through suffixes by itself.
        Lexicon lexicon = lender.map(model -> model.lexicon().with(WordClusters.EMPTY))
                .orElseGet(() -> opened == null
                        ? Lexicon.EMPTY.with(Stemming.endingsOf(Analyses.documents(data.corpus())))
                        : Lexicon.EMPTY)
                .with(language.featureWords());
        return Resolver.of(new Training(data, complete, lexicon, analyses, opened, listener::report).run());
    }

    private Resolver adapt(Base from, String language) {
        if (encoder != null
                || !data.treebank().isEmpty()
                || !options.indicators().isEmpty()
                || !options.learner().equals(Ranker.LEARNER)) {
            throw new IllegalArgumentException(
                    "an adapted model keeps its base's encoder, parser, indicators and learner");
        }
        String own = Language.of(from.model.language()).code();
        if (!options.language().isEmpty() && !Language.of(language).code().equals(own)) {
            throw new IllegalArgumentException(from.name + " is a model for " + own + ", not for " + language);
        }
        // The guess can be trusted to tell the bundled languages from others, and no further.
        if (!language.equals(Model.UNDETERMINED)
                && Bundled.isName(own)
                && !Language.of(language).code().equals(own)) {
            throw new InputException(
                    "training data",
                    "its language seems to be " + language + ", but " + from.name + " is a model for " + own);
        }
        ModelChoice.makeReady(from.model, listener);
        return Resolver.of(new Adaptation(
                        from.model, from.name, data, options.withLanguage(from.model.language()), listener::report)
                .run());
    }
}
