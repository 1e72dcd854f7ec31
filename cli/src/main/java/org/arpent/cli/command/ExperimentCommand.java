package org.arpent.cli.command;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.arpent.cli.option.BootstrapOptions;
import org.arpent.cli.option.InputOptions;
import org.arpent.cli.option.LearningOptions;
import org.arpent.cli.option.OptionRanges;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.report.ExperimentReport;
import org.arpent.document.Annotated;
import org.arpent.pairwise.experiment.Experiment;
import org.arpent.pairwise.experiment.ExperimentResults;
import org.arpent.pairwise.experiment.Protocol;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "experiment",
        customSynopsis = "arpent experiment [OPTIONS] --train=INPUT --dev=INPUT --test=INPUT",
        description = "Makes the tables of Lassalle and Denis 2013 for a corpus.")
final class ExperimentCommand implements Runnable {
    private static final int DEEPEST = 8;
    private static final int LONGEST_LIMIT = 86_400;

    @Mixin
    private Terminal terminal;

    /** The forms of the output. */
    enum To {
        TEXT,
        JSON,
        LATEX
    }

    /** Which rows the tables have. */
    enum Rows {
        PAPER,
        ALL
    }

    @Option(
            names = "--train",
            required = true,
            paramLabel = "INPUT",
            description = "Documents to learn from. " + InputOptions.DESCRIPTION)
    private List<Path> train;

    @Option(
            names = "--dev",
            required = true,
            paramLabel = "INPUT",
            description = "Documents on which to choose sequences of indicators.")
    private List<Path> dev;

    @Option(names = "--test", required = true, paramLabel = "INPUT", description = "Documents to score on.")
    private List<Path> test;

    @Option(names = "--to", paramLabel = "text|json|latex", description = "Default: text.")
    private To to = To.TEXT;

    @Option(
            names = "--rows",
            paramLabel = "all|paper",
            description = "paper leaves out the paper's further work, and takes about half the time. Default: all.")
    private Rows rows = Rows.ALL;

    @Option(
            names = "--lang",
            paramLabel = "CODE",
            description = "The language, whose bundled model lends its lexicon. Default: guessed.")
    private @Nullable String language;

    @Option(
            names = "--indicators",
            split = ",",
            paramLabel = "NAME",
            description = "What may follow right-type and left-type in a sequence; see train. Default: the paper's.")
    private List<String> indicators = new ArrayList<>();

    @Option(names = "--depth", paramLabel = "N", description = "The longest sequence tried. Default: ${DEFAULT-VALUE}.")
    private int depth = 4;

    @Option(
            names = "--window",
            paramLabel = "N",
            description = "How many of the nearest mentions each is paired with. Default: ${DEFAULT-VALUE}.")
    private int window = 500;

    @Option(
            names = "--genre-documents",
            paramLabel = "N",
            description = "The dev documents that a genre needs for a sequence of its own. Default: ${DEFAULT-VALUE}.")
    private int genreDocuments = 5;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "For the ILP solver, on each document. Default: ${DEFAULT-VALUE}.")
    private int seconds = 1;

    @Mixin
    private LearningOptions learning;

    @Mixin
    private BootstrapOptions resampling = new BootstrapOptions(2000);

    @Mixin
    private OutputOption output;

    @Mixin
    private InputOptions inputs;

    @Override
    public void run() {
        Protocol protocol = protocol();
        Experiment.Splits corpus = new Experiment.Splits(read(train), read(dev), read(test));
        ExperimentResults results = Experiment.run(corpus, language, protocol, terminal.progress(), terminal::warn);
        terminal.clearProgress();
        ExperimentReport report = new ExperimentReport(protocol, results);
        output.print(
                switch (to) {
                    case TEXT -> report.text();
                    case JSON -> report.json().line();
                    case LATEX -> report.latex();
                });
    }

    private Protocol protocol() {
        resampling.check();
        OptionRanges.require("--depth", depth, 2, DEEPEST);
        OptionRanges.requireAtLeast("--window", window, 1);
        OptionRanges.requireAtLeast("--genre-documents", genreDocuments, 1);
        OptionRanges.require("--time-limit", seconds, 0, LONGEST_LIMIT);
        try {
            return new Protocol(
                    learning.learning(),
                    indicators,
                    depth,
                    window,
                    genreDocuments,
                    rows == Rows.ALL,
                    Duration.ofSeconds(seconds),
                    resampling.comparison());
        } catch (IllegalArgumentException e) {
            throw new UsageException(e.getMessage() + "; see 'arpent train --help'");
        }
    }

    private List<Annotated> read(List<Path> paths) {
        return Experiment.requireLinks(inputs.corpus(paths).documents(), InputOptions.names(paths));
    }
}
