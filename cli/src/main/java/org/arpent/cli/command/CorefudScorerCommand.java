package org.arpent.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import org.arpent.cli.option.InputOptions;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.report.CorefudReport;
import org.arpent.cli.report.ScoreReport;
import org.arpent.cli.task.ScoringKey;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "corefud-scorer",
        description = "Scores with the arguments and the output of the CorefUD scorer, corefud-scorer.py.")
final class CorefudScorerCommand implements Runnable {
    /** In the order of the original. */
    private static final List<String> ALL = List.of("muc", "bcub", "ceafe", "ceafm", "blanc", "lea", "mor", "zero");

    @Mixin
    private Terminal terminal;

    @Parameters(index = "0", paramLabel = "KEY", description = "The right answers.")
    private Path keyPath;

    @Parameters(index = "1", paramLabel = "RESPONSE", description = "A system's answers.")
    private Path response;

    @Option(
            names = {"-m", "--metrics"},
            arity = "1..*",
            paramLabel = "NAME",
            parameterConsumer = WordsUpToAnOption.class,
            description = "muc, bcub, ceafe, ceafm, blanc, lea, mor, zero or all. Default: all.")
    private List<String> metrics = new ArrayList<>();

    @Option(
            names = {"-s", "--keep-singletons"},
            description = "Also score entities of one mention.")
    private boolean singletons;

    @Option(
            names = {"-a", "--match"},
            paramLabel = "exact|head|partial",
            description = "When two mentions count as the same. Default: head.")
    private Settings.Match match = Settings.Match.HEAD;

    @Option(
            names = {"-x", "--exact-match"},
            description = "Match exactly, whatever --match says.")
    private boolean exact;

    @Option(
            names = {"-z", "--zero-match-method"},
            paramLabel = "dependent|linear",
            description = "Pair empty nodes by their dependencies, or by position. Default: dependent.")
    private Settings.Zeros zeros = Settings.Zeros.DEPENDENT;

    @Mixin
    private InputOptions inputs;

    /** As in the original, which uses Python's argparse, an option's name may be cut short and its last value holds. */
    @Spec
    void configure(CommandSpec command) {
        command.parser().abbreviatedOptionsAllowed(true).overwrittenOptionsAllowed(true);
    }

    @Override
    public void run() {
        List<String> names = names();
        Settings settings = Settings.COREFUD
                .with(exact ? Settings.Match.EXACT : match)
                .with(singletons ? Settings.Singletons.KEEP : Settings.Singletons.DROP)
                .with(zeros);
        ScoringKey key = new ScoringKey(
                keyPath.toString(),
                inputs.corpus(List.of(keyPath)).entries(),
                ScoringKey.Chosen.of(settings, false),
                terminal::warn);
        Evaluation evaluation =
                key.evaluate(key.pair(inputs.corpus(List.of(response)).entries()), List.of());
        new ScoreReport(List.of()).notes(evaluation).forEach(note -> terminal.note("Note: " + note));
        terminal.out().print(CorefudReport.of(evaluation, names));
    }

    private List<String> names() {
        for (String name : metrics) {
            if (!ALL.contains(name) && !name.equals("all")) {
                throw new UsageException("--metrics: '" + name + "' is not one of " + String.join(", ", ALL) + ", all");
            }
        }
        return metrics.isEmpty() || metrics.contains("all") ? ALL : metrics;
    }

    /** Picocli's own lists would swallow an option that is cut short, and grow when their option is repeated. */
    static final class WordsUpToAnOption implements IParameterConsumer {
        @Override
        public void consumeParameters(Stack<String> args, ArgSpec list, CommandSpec command) {
            List<String> words = new ArrayList<>();
            while (!args.isEmpty() && !args.peek().startsWith("-")) {
                words.add(args.pop());
            }
            if (words.isEmpty()) {
                throw new ParameterException(command.commandLine(), "--metrics needs at least one name");
            }
            list.setValue(words);
        }
    }
}
