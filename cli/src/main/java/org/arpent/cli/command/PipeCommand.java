package org.arpent.cli.command;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.pipe.Pipe;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "pipe", hidden = true, description = "Answers the Python package. It may change in any release.")
final class PipeCommand implements Callable<Integer> {
    @Mixin
    private Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "PIPE", description = "Where to answer. Default: standard output.")
    private @Nullable String pipe;

    @Override
    public Integer call() throws IOException {
        System.setOut(System.err);
        endWithParent();
        try (OutputStream answers =
                pipe == null ? new FileOutputStream(FileDescriptor.out) : new FileOutputStream(pipe)) {
            new Pipe(answers, terminal.progress()).serve(System.in);
        }
        return ExitCode.OK;
    }

    /** The end of the input is the usual sign, but a child that the parent forked may hold the input open. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows an exit.
    private static void endWithParent() {
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        if (parent.isPresent()) {
            parent.get().onExit().thenRun(() -> System.exit(ExitCode.OK));
        }
    }
}
