package org.arpent.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cli.report.RewritingReport;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.rewrite.Rewriting;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rewrite", description = "Replaces pronouns by their entity's name, in English or French.")
final class RewriteCommand implements Callable<Integer> {
    private enum Target {
        TEXT,
        JSON
    }

    private record Result(Resolution resolution, Rewriting rewriting, boolean wholeFile) {}

    private final Terminal terminal;

    /** What must come before the next text, so that a blank line parts it from the last. */
    private String separator = "";

    @Parameters(arity = "1..*", paramLabel = "INPUT", description = Inputs.DESCRIPTION)
    private List<Path> paths;

    @Option(
            names = "--to",
            paramLabel = "text|json",
            description = "json gives a line for each document, with the list of its edits. Default: text.")
    private Target target = Target.TEXT;

    @Mixin
    private Output output;

    @Option(
            names = "--model",
            paramLabel = "NAME|FILE",
            description = "en, fr, or a file from train. Default: the bundled model of each document's language.")
    private @Nullable String model;

    @Option(
            names = "--threshold",
            paramLabel = "P",
            description = "Follow only links at least this sure, from 0 to 1. Default: ${DEFAULT-VALUE}.")
    private double threshold = Rewriting.DEFAULT_THRESHOLD;

    @Option(names = "--threads", paramLabel = "N", description = "Documents at once. Default: one for each processor.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private Batch batch;

    @Mixin
    private Inputs inputs;

    RewriteCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (!(threshold >= 0 && threshold <= 1)) {
            throw new UsageException("--threshold is a confidence from 0 to 1");
        }
        Resolver resolver = model == null ? Resolver.automatic() : ResolverOptions.load(model);
        output.write(out -> batch.run(
                inputs.corpus(paths).withPlainTexts(),
                threads,
                entry -> rewrite(resolver, entry),
                result -> write(result, out)));
        return batch.status();
    }

    private Result rewrite(Resolver resolver, Entry entry) {
        Resolution resolution = new ResolverOptions().resolve(resolver, entry);
        return new Result(resolution, Rewriting.of(resolution, threshold), entry.format() == Format.TEXT);
    }

    private void write(Result result, Writer out) throws IOException {
        Resolution resolution = result.resolution();
        for (String warning : resolution.warnings()) {
            terminal.warn(resolution.document().id() + ": " + warning);
        }
        if (target == Target.JSON) {
            out.write(RewritingReport.json(resolution, result.rewriting()).line());
            return;
        }
        // A text file comes out exactly as it went in but for the edits, even without a final line end.
        String text = result.rewriting().text();
        text += result.wholeFile() || text.endsWith("\n") ? "" : "\n";
        out.append(separator).append(output.colours() ? Terminal.printable(text.replace("\r\n", "\n")) : text);
        separator = text.endsWith("\n") ? "\n" : "\n\n";
    }
}
