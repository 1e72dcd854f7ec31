package org.arpent.cli.command;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.arpent.cli.option.ModelName;
import org.arpent.cli.output.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The root command, which lists the others and builds the parser. */
@Command(
        name = "arpent",
        scope = ScopeType.INHERIT,
        versionProvider = ArpentCommand.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        description = "Finds, learns and scores coreference.")
public final class ArpentCommand {
    /** In the order of the help. */
    private static final List<Class<?>> COMMANDS = List.of(
            ResolveCommand.class,
            RewriteCommand.class,
            ChunkCommand.class,
            EntitiesCommand.class,
            CastCommand.class,
            ServeCommand.class,
            DownloadCommand.class,
            TrainCommand.class,
            InspectCommand.class,
            ExperimentCommand.class,
            ExplainCommand.class,
            ScoreCommand.class,
            CompareCommand.class,
            ErrorsCommand.class,
            AgreeCommand.class,
            ConllScorerCommand.class,
            CorefudScorerCommand.class,
            ConvertCommand.class,
            AuditCommand.class,
            CompletionCommand.class,
            PipeCommand.class);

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

    private ArpentCommand() {}

    /** Describing a command to picocli takes time, so when one is named the others are left out. */
    public static CommandLine commandLine(Terminal terminal, String name) {
        CommandLine line = new CommandLine(new ArpentCommand(), factory(terminal));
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
        EnumConverters.register(line);
        line.registerConverter(Path.class, ArpentCommand::path);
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
                return type == Terminal.class
                        ? type.cast(terminal)
                        : CommandLine.defaultFactory().create(type);
            }
        };
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = ArpentCommand.class.getPackage().getImplementationVersion();
            return new String[] {"arpent " + (version == null ? "(not packaged)" : version)};
        }
    }
}
