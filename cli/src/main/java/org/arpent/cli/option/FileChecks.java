package org.arpent.cli.option;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.arpent.cli.output.AtomicFile;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.document.InputException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Checks the files on any command line before work begins, so that a slip costs neither time nor an input. */
public final class FileChecks {
    /** A command whose output can hold all the documents of its input. */
    public interface InPlace {
        /** Whether it does so under the options that were given. */
        boolean keepsEveryDocument();
    }

    private FileChecks() {}

    public static void check(CommandSpec command, Terminal terminal) {
        OptionSpec output = command.findOption("--output");
        List<Path> inputs = new ArrayList<>();
        List<Path> models = new ArrayList<>();
        for (ArgSpec argument : command.args()) {
            Object value = argument.equals(output) ? null : argument.getValue();
            for (Object each : value instanceof List<?> list ? list : Collections.singleton(value)) {
                if (each instanceof Path path) {
                    inputs.add(path);
                } else if (each instanceof ModelName model) {
                    models.add(Path.of(model.name()));
                }
            }
        }
        Path standardInput = Path.of("-");
        if (inputs.remove(standardInput) && inputs.contains(standardInput)) {
            throw new UsageException("only one input can be -, since standard input is read once");
        }
        Path file = output == null ? null : output.getValue();
        if (output != null && file != null && !OutputOption.isStandard(file)) {
            // A Path forgets its final slash.
            if (output.stringValues().stream().anyMatch(name -> name.isEmpty() || name.endsWith("/"))) {
                throw new UsageException("-o must name a file, and not a folder");
            }
            AtomicFile.check(file);
            boolean inPlace = command.userObject() instanceof InPlace writer && writer.keepsEveryDocument();
            models.forEach(model -> checkApart(file, model, false, terminal));
            inputs.forEach(input -> checkApart(file, input, inPlace, terminal));
        }
    }

    private static void checkApart(Path output, Path input, boolean inPlace, Terminal terminal) {
        if (!Files.isRegularFile(output) || !Files.exists(input)) {
            return;
        }
        try {
            if (!inPlace && Files.isSameFile(output, input)) {
                throw new UsageException("-o names the input " + input + ", which would be lost; name another file");
            }
            if (Files.isDirectory(input) && output.toRealPath().startsWith(input.toRealPath())) {
                terminal.warn(
                        output + " lies in the input folder " + input + ", so it may be read before it is replaced");
            }
        } catch (IOException e) {
            throw InputException.of(output.toString(), e);
        }
    }
}
