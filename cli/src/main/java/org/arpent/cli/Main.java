package org.arpent.cli;

import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The {@code arpent} command. A subcommand or a mixin gets the {@link Terminal} by asking for it as its constructor's
 * one parameter. It reports bad input by throwing {@code InputException}, and wrong usage by {@link UsageException}.
 */
@Command(
        name = "arpent",
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        description = "Finds, learns and scores coreference.")
public final class Main {
    /** In the order of the help. */
    private static final List<Class<?>> COMMANDS = List.of(
            // One a line.
            ResolveCommand.class,
            RewriteCommand.class,
            ServeCommand.class,
            TrainCommand.class,
            InspectCommand.class,
            ExperimentCommand.class,
            ExplainCommand.class,
            ScoreCommand.class,
            CompareCommand.class,
            ErrorsCommand.class,
            ConvertCommand.class,
            AuditCommand.class,
            CompletionCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Print this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Print the version.")
    boolean version;

    private Main() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        Terminal terminal = Terminal.system();
        // A worker that dies outside its task would leave the run waiting for ever.
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> abort(failure, terminal));
        System.exit(run(terminal, args));
    }

    /** One thread reports for all that fail together. An orderly exit needs memory, and may itself fail. */
    private static synchronized void abort(Throwable failure, Terminal terminal) {
        try {
            System.exit(Failures.report(failure, terminal));
        } finally {
            Runtime.getRuntime().halt(Failures.FAILED);
        }
    }

    /** Runs a command line in this JVM, as a benchmark does, and returns its exit status. */
    public static int run(OutputStream out, OutputStream err, String... args) {
        return run(new Terminal(out, err), args);
    }

    /** Runs a command line and returns its exit status: 0 done, 1 bad input or a failed run, 2 wrong usage. */
    static int run(Terminal terminal, String... args) {
        if (args.length > 0 && args[0].equals("help")) {
            String[] asked = Arrays.copyOfRange(args, 1, args.length + 1);
            asked[args.length - 1] = "--help";
            return run(terminal, asked);
        }
        try {
            CommandLine line = commandLine(terminal, args.length == 0 ? "" : args[0]);
            CommandLine.ParseResult parsed = line.parseArgs(args);
            if (args.length == 0) {
                line.usage(line.getErr());
                return CommandLine.ExitCode.USAGE;
            }
            List<CommandLine> chain = parsed.asCommandLineList();
            if (chain.stream().noneMatch(each -> each.isUsageHelpRequested() || each.isVersionHelpRequested())) {
                Preflight.check(chain.get(chain.size() - 1).getCommandSpec(), terminal);
            }
            int status = line.getExecutionStrategy().execute(parsed);
            line.getOut().flush();
            return status;
        } catch (RuntimeException | Error failure) {
            return Failures.report(failure, terminal);
        } finally {
            terminal.clearProgress();
        }
    }

    /** Describing a command to picocli takes time, so when one is named the others are left out. */
    static CommandLine commandLine(Terminal terminal, String name) {
        CommandLine line = new CommandLine(new Main(), factory(terminal));
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(name))
                .toList();
        (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
        line.getCommandSpec()
                .usageMessage()
                .footer(
                        "",
                        "To begin: echo 'Lea waved. She left.' | arpent resolve -",
                        "'arpent COMMAND --help' lists a command's options.",
                        "Exit status: 0 done, 1 bad input or a failed run, 2 wrong usage.");
        Choices.register(line);
        line.registerConverter(Path.class, Main::path);
        line.registerConverter(ModelName.class, ModelName::new);
        return line.setExpandAtFiles(false).setOut(terminal.out()).setErr(terminal.err());
    }

    private static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new CommandLine.TypeConversionException("'" + name
                    + "' cannot name a file here; if it has accents, run in a UTF-8 locale, as with LC_ALL=C.UTF-8");
        }
    }

    private static CommandLine.IFactory factory(Terminal terminal) {
        return new CommandLine.IFactory() {
            @Override
            public <K> K create(Class<K> type) throws Exception {
                for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                    if (List.of(constructor.getParameterTypes()).equals(List.of(Terminal.class))) {
                        return type.cast(constructor.newInstance(terminal));
                    }
                }
                return CommandLine.defaultFactory().create(type);
            }
        };
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"arpent " + (version == null ? "(not packaged)" : version)};
        }
    }
}
