package org.arpent.cli.command;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.arpent.Learner;
import org.arpent.ModelCard;
import org.arpent.Resolver;
import org.arpent.Trainer;
import org.arpent.cli.option.InputOptions;
import org.arpent.cli.option.ModelName;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.PairwiseOptions;
import org.arpent.cli.output.AtomicFile;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.task.LayerSource;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.document.Sentence;
import org.arpent.format.Entry;
import org.arpent.pairwise.PairwiseSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "train",
        customSynopsis = "arpent train [OPTIONS] -o FILE INPUT...",
        description = "Learns a model from an annotated corpus, or adapts one to it.")
final class TrainCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal;

    @Parameters(
            arity = "1..*",
            paramLabel = "INPUT",
            description = "The corpus, in any format that marks coreference. " + InputOptions.DESCRIPTION)
    private List<Path> corpus;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The model to write. An old one is replaced only once the new one is whole.")
    private Path file;

    @Option(
            names = "--dev",
            paramLabel = "INPUT",
            description =
                    "Held-out documents, to tune the model, calibrate its confidences and score it. May be repeated.")
    private List<Path> dev = new ArrayList<>();

    @Option(
            names = "--base",
            paramLabel = "MODEL",
            description =
                    "Adapt this model to the corpus, instead of starting from nothing: a model file, or en, fr, en-accurate or fr-accurate. Without --dev, it is tuned and scored by cross-validation.")
    private @Nullable ModelName base;

    @Option(
            names = "--lang",
            paramLabel = "CODE",
            description = "The corpus's language, such as en or pt-BR. Default: guessed.")
    private @Nullable String language;

    @Option(
            names = "--encoder",
            paramLabel = "NAME|FOLDER",
            description =
                    "Learn an accurate model over this encoder: a Hugging Face name, such as FacebookAI/xlm-roberta-base, or a folder with the same files.")
    private @Nullable String encoder;

    @Option(
            names = "--layers",
            paramLabel = "N",
            description = "How many of the encoder's layers to run. By default, 8.")
    private @Nullable Integer layers;

    @Option(
            names = "--treebank",
            paramLabel = "INPUT",
            description = "More UD trees for the tagger and parser. May be repeated.")
    private List<Path> treebank = new ArrayList<>();

    @Option(
            names = "--partial",
            paramLabel = "INPUT",
            description = "Documents that mark only some mentions; they teach links alone. May be repeated.")
    private List<Path> partial = new ArrayList<>();

    @Option(
            names = "--mentions",
            paramLabel = "predicted|given",
            description = "given learns links for input that marks its mentions. Default: predicted.")
    private LayerSource mentions = LayerSource.PREDICTED;

    @Option(
            names = "--syntax",
            paramLabel = "given|predicted",
            description =
                    "given learns links on the corpus's syntax as well as on predicted syntax, and scores dev on its own; predicted uses predicted syntax alone. Default: given.")
    private LayerSource syntax = LayerSource.GIVEN;

    @Option(
            names = "--learner",
            paramLabel = "ranking|pairwise",
            description = "pairwise is the system of Lassalle and Denis 2013. Default: ranking.")
    private Learner learner = Learner.RANKING;

    @Option(
            names = "--indicators",
            split = ",",
            paramLabel = "NAME",
            description =
                    "The levels of the hierarchy, from right-type, left-type, right-subtype, left-subtype, right-entity-type, left-entity-type, same-sentence and sentence-distance. NAME:A/B binarises one: is its value A or B?")
    private List<String> indicators = new ArrayList<>();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same data and seed give the same model. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @ArgGroup(validate = false, heading = "%nFor --learner pairwise:%n")
    private PairwiseOptions pairwise = new PairwiseOptions();

    @Mixin
    private InputOptions inputs;

    @Override
    public Integer call() throws IOException {
        configure(Trainer.of(List.of()));
        if (OutputOption.isStandard(file)) {
            throw new UsageException("-o must name a file, since train prints its scores on standard output");
        }
        Resolver start = base == null ? null : base.resolver();
        Trainer trainer = withBase(configure(Trainer.of(annotated(corpus, start))), start)
                .withDev(annotated(dev, start))
                .withPartial(annotated(partial, start))
                .withTreebank(treebank())
                .withListener(terminal.progress());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        trainer.train().save(bytes);
        // Reading it back before it replaces anything proves that the file will load.
        ModelCard card = Resolver.load(new ByteArrayInputStream(bytes.toByteArray()), file.toString())
                .card();
        AtomicFile.write(file, bytes::writeTo);
        if (!card.hasParser()) {
            terminal.warn(
                    "there were no trees to learn from, so the model has no parser and will be weak; add --treebank");
        }
        terminal.note(String.format(
                Locale.ROOT, "wrote %s (%.1f MB, language %s)", file, bytes.size() / 1e6, card.language()));
        card.scores().forEach((name, score) -> terminal.out().printf(Locale.ROOT, "%s: %.2f%n", name, 100 * score));
        List<Double> scores = List.copyOf(card.scores().values());
        if (base != null && scores.get(1) <= scores.get(0)) {
            terminal.warn("adapting gained nothing on held-out documents, so keep using " + base.name()
                    + ", or annotate more");
        }
        return ExitCode.OK;
    }

    private Trainer withBase(Trainer trainer, @Nullable Resolver start) {
        if (base == null || start == null) {
            return trainer;
        }
        if (language != null && !primary(language).equals(primary(start.card().language()))) {
            throw new UsageException("an adapted model keeps its base's language, "
                    + start.card().language() + ", so leave out --lang or choose another --base");
        }
        try {
            // The card may be passed on, so it names the file and not the folders around it.
            return trainer.withBase(start, String.valueOf(Path.of(base.name()).getFileName()));
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    /** "pt" for "pt-BR". */
    private static String primary(String language) {
        return language.replaceFirst("[-_].*", "").toLowerCase(Locale.ROOT);
    }

    /** Called first on an empty trainer, so that a wrong option is reported before any file is read. */
    private Trainer configure(Trainer trainer) {
        if (encoder != null && learner == Learner.PAIRWISE) {
            throw new UsageException("--encoder needs the ranking learner, so leave out --learner pairwise");
        }
        if (layers != null && encoder == null) {
            throw new UsageException("--layers counts the layers of an encoder, so it needs --encoder");
        }
        if (base != null
                && (encoder != null || !treebank.isEmpty() || !indicators.isEmpty() || learner == Learner.PAIRWISE)) {
            throw new UsageException("an adapted model keeps its base's encoder, parser, indicators and learner, so"
                    + " --base goes with none of --encoder, --treebank, --indicators and --learner pairwise");
        }
        try {
            PairwiseSettings settings = pairwise.settings(learner, indicators);
            Trainer tier = encoder == null
                    ? trainer
                    : layers == null ? trainer.withEncoder(encoder) : trainer.withEncoder(encoder, layers);
            return (language == null ? tier : tier.withLanguage(language))
                    .withPairwise(settings)
                    .withLearner(learner)
                    .withIndicators(indicators)
                    .withGivenMentions(mentions == LayerSource.GIVEN)
                    .withGivenSyntax(syntax == LayerSource.GIVEN)
                    .withSeed(seed);
        } catch (IllegalArgumentException e) {
            throw new UsageException(e.getMessage() + "; see 'arpent train --help'");
        }
    }

    private List<Annotated> annotated(List<Path> paths, @Nullable Resolver start) {
        List<Annotated> documents = inputs.corpus(paths).entries().stream()
                .map(entry -> tokenised(entry, start))
                .toList();
        if (!paths.isEmpty()
                && documents.stream().allMatch(document -> document.chains().isEmpty())) {
            throw new InputException(
                    InputOptions.names(paths), "there is no coreference annotation here to learn from");
        }
        return documents;
    }

    /** A text whose mentions are offsets gets the words of the base, or of the bundled model of its language if there is one. */
    private Annotated tokenised(Entry entry, @Nullable Resolver start) {
        Annotated annotated = entry.annotated();
        if (!entry.hasProvisionalWords() || annotated.chains().isEmpty()) {
            return annotated;
        }
        if (start != null) {
            return start.tokenise(annotated);
        }
        if (language != null) {
            return Resolver.bundledNames().contains(primary(language))
                    ? Resolver.bundled(primary(language)).tokenise(annotated)
                    : annotated;
        }
        try {
            return Resolver.automatic().tokenise(annotated);
        } catch (InputException noModelForItsLanguage) {
            return annotated;
        }
    }

    private List<Annotated> treebank() {
        List<Annotated> documents = inputs.corpus(treebank).documents();
        if (!treebank.isEmpty()
                && documents.stream()
                        .flatMap(each -> each.document().sentences().stream())
                        .noneMatch(Sentence::isParsed)) {
            throw new InputException(InputOptions.names(treebank), "there are no dependency trees here to learn from");
        }
        return documents;
    }
}
