package org.arpent.cli.output;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.arpent.document.InputException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The one place where a failure becomes a message and an exit status. */
public final class Failures {
    public static final int FAILED = 1;

    private static final int DEEPEST_CAUSE = 20;

    private Failures() {}

    /** Loads the classes that report a lack of memory, since loading needs memory too. */
    public static void prepare() {
        isOutOfMemory(new Throwable());
    }

    /** Tells the user, and returns the exit status. */
    public static int report(Throwable thrown, Terminal terminal) {
        if (isOutOfMemory(thrown)) {
            terminal.outOfMemory();
            return FAILED;
        }
        Throwable failure = unwrap(thrown);
        if (failure instanceof UncheckedStream.ClosedPipe) {
            return ExitCode.OK;
        }
        terminal.error(message(failure));
        if (Boolean.getBoolean("arpent.debug")) {
            failure.printStackTrace(terminal.err());
        }
        if (failure instanceof ParameterException usage) {
            advise(usage, terminal);
        }
        return failure instanceof ParameterException || failure instanceof UsageException ? ExitCode.USAGE : FAILED;
    }

    /** Whether that is the cause at any depth. It allocates nothing. */
    public static boolean isOutOfMemory(Throwable thrown) {
        Throwable failure = thrown;
        for (int depth = 0; failure != null && depth < DEEPEST_CAUSE; depth++, failure = failure.getCause()) {
            if (failure instanceof OutOfMemoryError) {
                return true;
            }
        }
        return false;
    }

    private static Throwable unwrap(Throwable failure) {
        boolean wraps = failure instanceof CommandLine.ExecutionException
                || failure instanceof ExecutionException
                || failure instanceof CompletionException
                || failure instanceof UncheckedIOException;
        Throwable cause = failure.getCause();
        return cause != null && (wraps || isCopy(failure, cause)) ? unwrap(cause) : failure;
    }

    /** A parallel stream throws a copy of its worker's failure, with the original as its cause and no message of its own. */
    private static boolean isCopy(Throwable failure, Throwable cause) {
        String message = failure.getMessage();
        return cause.getClass() == failure.getClass() && (message == null || message.equals(cause.toString()));
    }

    public static String message(Throwable thrown) {
        Throwable failure = unwrap(thrown);
        if (failure instanceof StackOverflowError) {
            return "the input nests too deeply for Java's stack; allow more, as in JAVA_OPTS=-Xss64m";
        }
        if (failure instanceof UnmatchedArgumentException usage && !usage.isUnknownOption()) {
            boolean wantsCommand = !usage.getCommandLine().getSubcommands().isEmpty();
            return "'" + usage.getUnmatched().get(0) + "' is "
                    + (wantsCommand ? "not a command" : "one argument too many");
        }
        if (failure instanceof FileSystemException system && system.getFile() != null) {
            return String.valueOf(InputException.of(system.getFile(), system).getMessage());
        }
        boolean expected = failure instanceof InputException
                || failure instanceof UsageException
                || failure instanceof ParameterException
                || failure instanceof IOException
                || failure instanceof IllegalArgumentException;
        String message = failure.getMessage();
        return expected && message != null
                ? message
                : "internal fault (" + failure + "); JAVA_OPTS=-Darpent.debug=true shows where, for a bug report";
    }

    private static void advise(ParameterException usage, Terminal terminal) {
        List<String> near =
                usage instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        String guess = near.isEmpty()
                ? ""
                : "Did you mean " + String.join(" or ", near.subList(0, Math.min(near.size(), 2))) + "? ";
        terminal.note(guess + "See '" + usage.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    }
}
