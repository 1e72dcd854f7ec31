package org.arpent.cli.command;

import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cli.option.BatchResolver;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.OutputOption.TextOrJson;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.task.ChunkOutput;
import org.arpent.cli.task.InputLayers;
import org.arpent.format.Entry;
import org.arpent.rewrite.Chunk;
import org.arpent.rewrite.Chunker;
import org.arpent.rewrite.Rewriting;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "chunk", description = "Cuts documents into pieces for a search index, each with its context.")
final class ChunkCommand implements Callable<Integer> {
    private record Result(Resolution resolution, List<Chunk> chunks) {}

    // The options that Chunker knows are read by their names.
    @Option(
            names = "--size",
            paramLabel = "N",
            description = "The most characters in a piece's body. Default: ${DEFAULT-VALUE}.")
    int size = Chunker.DEFAULT_SIZE;

    @Option(
            names = "--overlap",
            paramLabel = "N",
            description = "Repeat the last whole sentences of a piece in the next, up to N characters. Default: 0.")
    int overlap;

    @Option(
            names = "--context-size",
            paramLabel = "N",
            description =
                    "The most characters in the title, headings and names before a body. Default: 300, or 75 tokens.")
    @Nullable
    Integer contextSize;

    @Option(
            names = "--tokenizer",
            paramLabel = "cl100k_base|o200k_base",
            description = "Count the sizes and the overlap in these tokens, and not in characters.")
    @Nullable
    String tokenizer;

    @Option(names = "--rewrite", description = "Also edit each body, so that it names each entity once.")
    boolean rewrite;

    @Option(
            names = "--to",
            paramLabel = "json|text",
            description = "json gives a line for each piece, with its offsets, headings and entities. Default: json.")
    private TextOrJson to = TextOrJson.JSON;

    @Spec
    private CommandSpec spec;

    @Mixin
    private Terminal terminal;

    @Mixin
    private OutputOption output;

    @Option(
            names = "--threshold",
            paramLabel = "P",
            description = "List only names at least this likely, from 0 to 1. Default: " + Chunker.DEFAULT_THRESHOLD
                    + ". With --rewrite, it is for the edits instead. Default: " + Rewriting.DEFAULT_THRESHOLD + ".")
    @Nullable
    Double threshold;

    @Option(names = "--speakers", description = RewriteCommand.SPEAKERS)
    boolean speakers;

    @Mixin
    private BatchResolver resolving;

    @Override
    public Integer call() {
        Chunker chunker = chunker();
        Resolver resolver = resolving.resolver();
        output.write(out -> resolving.run(
                entry -> chunk(resolver, chunker, entry), Result::resolution, result -> write(result, out)));
        return resolving.batch().status();
    }

    private Chunker chunker() {
        Map<String, String> options = new HashMap<>();
        for (String name : Chunker.OPTIONS) {
            Optional.ofNullable(spec.findOption(name))
                    .map(OptionSpec::<Object>getValue)
                    .ifPresent(value -> options.put(name, value.toString()));
        }
        try {
            return Chunker.of(options);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--" + e.getMessage());
        }
    }

    private static Result chunk(Resolver resolver, Chunker chunker, Entry entry) {
        Resolution resolution = InputLayers.USUAL.resolve(resolver, entry);
        return new Result(resolution, chunker.chunk(resolution));
    }

    private void write(Result result, Writer out) throws IOException {
        ChunkOutput.write(result.resolution(), result.chunks(), to == TextOrJson.JSON, out, terminal::warnOnce);
    }
}
