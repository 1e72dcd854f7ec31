package org.arpent.cli;

import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.arpent.cli.command.ArpentCommand;
import org.arpent.cli.option.FileChecks;
import org.arpent.cli.output.Failures;
import org.arpent.cli.output.Terminal;
import picocli.CommandLine;

/** The {@code arpent} program: runs a command line, and turns its end into an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        Terminal terminal = Terminal.system();
        Failures.prepare();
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
            CommandLine line = ArpentCommand.commandLine(terminal, args.length == 0 ? "" : args[0]);
            CommandLine.ParseResult parsed = line.parseArgs(args);
            if (args.length == 0) {
                line.usage(line.getErr());
                return CommandLine.ExitCode.USAGE;
            }
            List<CommandLine> chain = parsed.asCommandLineList();
            if (chain.stream().noneMatch(each -> each.isUsageHelpRequested() || each.isVersionHelpRequested())) {
                FileChecks.check(chain.get(chain.size() - 1).getCommandSpec(), terminal);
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
}
