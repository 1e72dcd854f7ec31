package org.arpent.cli.option;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.arpent.cli.output.AtomicFile;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Checks the files on any command line before work begins, so that a slip costs neither time nor an input. */
public final class FileChecks {
    /** A command whose output can hold all the documents of its input. */
    public interface InPlace {
        /** Whether it does so under the options that were given. */
        boolean keepsEveryDocument();

        /** Whether {@code -o} is a folder under those options. No file in one is ever replaced. */
        boolean writesFolder();

        /** Whether nothing is lost of this document, beyond what the writer will warn of. */
        default boolean keeps(Entry entry) {
            return true;
        }
    }

    private FileChecks() {}

    public static void check(CommandSpec command, Terminal terminal) {
        OptionSpec output = command.findOption("--output");
        List<Path> inputs = new ArrayList<>();
        // Models and tables, which no output can stand for.
        List<Path> others = new ArrayList<>();
        for (ArgSpec argument : command.args()) {
            Object value = argument.equals(output) ? null : argument.getValue();
            for (Object each : value instanceof List<?> list ? list : Collections.singleton(value)) {
                if (each instanceof Path path) {
                    inputs.add(path);
                    others.addAll(argument.isOption() ? List.of(path) : List.of());
                } else if (each instanceof ModelName model) {
                    others.add(Path.of(model.name()));
                }
            }
        }
        Path standardInput = Path.of("-");
        if (Collections.frequency(inputs, standardInput) > 1) {
            throw new UsageException("only one input can be -, since standard input is read once");
        }
        // The shell may have connected standard input to the very file.
        inputs.replaceAll(input -> input.equals(standardInput) ? Path.of("/dev/stdin") : input);
        Path file = output == null ? null : output.getValue();
        boolean folder = command.userObject() instanceof InPlace writer && writer.writesFolder();
        if (output != null && file != null && !OutputOption.isStandard(file) && !folder) {
            // A Path forgets its final slash.
            if (output.stringValues().stream().anyMatch(name -> name.isEmpty() || name.endsWith("/"))) {
                throw new UsageException("-o must name a file, and not a folder");
            }
            AtomicFile.check(file);
            if (Files.isRegularFile(file)) {
                protect(command, file, inputs, others, terminal);
            }
        }
    }

    private static void protect(
            CommandSpec command, Path output, List<Path> inputs, List<Path> others, Terminal terminal) {
        InPlace writer = command.userObject() instanceof InPlace some && some.keepsEveryDocument() ? some : null;
        Optional<CorpusRun> run = corpusRun(command);
        run.ifPresent(batch -> batch.guard().watch(output, writer));
        try {
            for (Path input : Stream.concat(others.stream(), inputs.stream())
                    .filter(Files::exists)
                    .distinct()
                    .toList()) {
                boolean within = Files.isDirectory(input) && output.toRealPath().startsWith(input.toRealPath());
                boolean same = Files.isSameFile(output, input);
                boolean lost =
                        same ? writer == null || others.contains(input) : within && run.isEmpty() && isCorpus(output);
                if (lost || isBratText(output, input, within)) {
                    throw new UsageException("-o names the input " + (same ? input : output)
                            + ", which would be lost; name another file");
                }
                if (within) {
                    terminal.warn(output + " lies in the input folder " + input
                            + ", so it may be read before it is replaced");
                }
            }
        } catch (IOException e) {
            throw InputException.of(output.toString(), e);
        }
    }

    private static Optional<CorpusRun> corpusRun(CommandSpec spec) {
        return spec.userObject() instanceof CorpusRun run
                ? Optional.of(run)
                : spec.mixins().values().stream()
                        .flatMap(mixin -> corpusRun(mixin).stream())
                        .findFirst();
    }

    /** Whether a file is the text of brat's annotations that are this input, or lie within it. */
    private static boolean isBratText(Path file, Path input, boolean within) throws IOException {
        Path annotations = Path.of(file.toString().replaceFirst("\\.txt$", ".ann"));
        return !annotations.equals(file)
                && Files.exists(annotations)
                && (within || Files.isSameFile(annotations, input));
    }

    private static boolean isCorpus(Path file) {
        AtomicBoolean found = new AtomicBoolean();
        Corpus.of(file)
                .forEach(entry -> found.compareAndSet(false, !entry.format().isRaw()), failure -> {});
        return found.get();
    }
}
