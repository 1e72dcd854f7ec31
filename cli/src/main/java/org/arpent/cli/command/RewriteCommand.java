package org.arpent.cli.command;

import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.Callable;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cli.option.BatchResolver;
import org.arpent.cli.option.OptionRanges;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.OutputOption.TextOrJson;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.task.InputLayers;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.format.ResultSchema;
import org.arpent.rewrite.Rewriter;
import org.arpent.rewrite.Rewriting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "rewrite", description = "Replaces pronouns by their entity's name, in English or French.")
final class RewriteCommand implements Callable<Integer> {
    static final String SPEAKERS = "In a dialogue, also replace \"I\" and \"you\" by the speakers' names.";

    private record Result(Resolution resolution, Rewriting rewriting, Entry entry) {}

    /** What must come before the next text, so that a blank line parts it from the last. */
    private String separator = "";

    private String lastSource = "";

    @Option(
            names = "--to",
            paramLabel = "text|json",
            description = "json gives a line for each document, with the list of its edits. Default: text.")
    private TextOrJson to = TextOrJson.TEXT;

    @Mixin
    private Terminal terminal;

    @Mixin
    private OutputOption output;

    @Option(
            names = "--threshold",
            paramLabel = "P",
            description = "Put in only names at least this likely, from 0 to 1. Default: ${DEFAULT-VALUE}.")
    private double threshold = Rewriting.DEFAULT_THRESHOLD;

    @Option(
            names = "--nominals",
            description = "Also replace descriptions and short names, such as \"the company\", by the entity's name.")
    private boolean nominals;

    @Option(names = "--speakers", description = SPEAKERS)
    private boolean speakers;

    @Mixin
    private BatchResolver resolving;

    @Override
    public Integer call() {
        OptionRanges.requireProbability("--threshold", threshold);
        Resolver resolver = resolving.resolver();
        output.write(out ->
                resolving.run(entry -> rewrite(resolver, entry), Result::resolution, result -> write(result, out)));
        return resolving.batch().status();
    }

    private Result rewrite(Resolver resolver, Entry entry) {
        Resolution resolution = InputLayers.USUAL.resolve(resolver, entry);
        Rewriter rewriter =
                Rewriter.DEFAULT.withThreshold(threshold).withNominals(nominals).withSpeakers(speakers);
        return new Result(resolution, rewriter.rewrite(resolution), entry);
    }

    private void write(Result result, Writer out) throws IOException {
        if (to == TextOrJson.JSON) {
            ResultSchema.write(result.resolution(), result.rewriting(), out, terminal::warnOnce);
            return;
        }
        // A raw file comes out exactly as it went in but for the edits, even without a final line end.
        Entry entry = result.entry();
        String text = entry.inPlace(result.rewriting().text());
        text += entry.format().isRaw() || text.endsWith("\n") ? "" : "\n";
        boolean sameTable = entry.format() == Format.CSV && entry.source().equals(lastSource);
        out.append(sameTable ? "" : separator).append(text);
        separator = text.endsWith("\n") ? "\n" : "\n\n";
        lastSource = entry.source();
    }
}
