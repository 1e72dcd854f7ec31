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
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.PairwiseOptions;
import org.arpent.cli.output.AtomicFile;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.task.LayerSource;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.document.Sentence;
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
        description = "Learns a model from an annotated corpus.")
final class TrainCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal;

    @Parameters(
            arity = "1..*",
            paramLabel = "INPUT",
            description = "The corpus, in CoNLL-U, CoNLL-2012 or jsonlines. " + InputOptions.DESCRIPTION)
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
        Trainer trainer = configure(Trainer.of(annotated(corpus)))
                .withDev(annotated(dev))
                .withPartial(annotated(partial))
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
        return ExitCode.OK;
    }

    /** Called first on an empty trainer, so that a wrong option is reported before any file is read. */
    private Trainer configure(Trainer trainer) {
        if (encoder != null && learner == Learner.PAIRWISE) {
            throw new UsageException("--encoder needs the ranking learner, so leave out --learner pairwise");
        }
        try {
            PairwiseSettings settings = pairwise.settings(learner, indicators);
            Trainer tier = encoder == null ? trainer : trainer.withEncoder(encoder);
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

    private List<Annotated> annotated(List<Path> paths) {
        List<Annotated> documents = inputs.corpus(paths).documents();
        if (!paths.isEmpty()
                && documents.stream().allMatch(document -> document.chains().isEmpty())) {
            throw new InputException(
                    InputOptions.names(paths), "there is no coreference annotation here to learn from");
        }
        return documents;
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
