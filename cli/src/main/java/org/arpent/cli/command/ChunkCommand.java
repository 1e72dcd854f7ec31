package org.arpent.cli.command;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Callable;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cli.option.BatchResolver;
import org.arpent.cli.option.OptionRanges;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.OutputOption.TextOrJson;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.task.ChunkOutput;
import org.arpent.cli.task.InputLayers;
import org.arpent.format.Entry;
import org.arpent.rewrite.Chunk;
import org.arpent.rewrite.Chunker;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "chunk", description = "Cuts documents into pieces that stand alone, for a search index.")
final class ChunkCommand implements Callable<Integer> {
    private record Result(Resolution resolution, List<Chunk> chunks) {}

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "The most characters in a piece, before its edits. Default: ${DEFAULT-VALUE}.")
    private int size = Chunker.DEFAULT_SIZE;

    @Option(
            names = "--overlap",
            paramLabel = "N",
            description = "Repeat the last whole sentences of a piece in the next, up to N characters. Default: 0.")
    private int overlap;

    @Option(
            names = "--to",
            paramLabel = "json|text",
            description = "json gives a line for each piece, with its offsets, edits and entities. Default: json.")
    private TextOrJson to = TextOrJson.JSON;

    @Mixin
    private Terminal terminal;

    @Mixin
    private OutputOption output;

    @Option(
            names = "--threshold",
            paramLabel = "P",
            description = "Follow only links at least this sure, from 0 to 1. Default: ${DEFAULT-VALUE}.")
    private double threshold = Chunker.DEFAULT_THRESHOLD;

    @Option(names = "--speakers", description = RewriteCommand.SPEAKERS)
    private boolean speakers;

    @Mixin
    private BatchResolver resolving;

    @Override
    public Integer call() {
        OptionRanges.requireAtLeast("--size", size, 1);
        OptionRanges.require("--overlap", overlap, 0, size / 2);
        OptionRanges.requireProbability("--threshold", threshold);
        Chunker chunker =
                Chunker.DEFAULT.withSize(size, overlap).withThreshold(threshold).withSpeakers(speakers);
        Resolver resolver = resolving.resolver();
        output.write(out -> resolving.run(
                entry -> chunk(resolver, chunker, entry), Result::resolution, result -> write(result, out)));
        return resolving.batch().status();
    }

    private static Result chunk(Resolver resolver, Chunker chunker, Entry entry) {
        Resolution resolution = InputLayers.USUAL.resolve(resolver, entry);
        return new Result(resolution, chunker.chunk(resolution));
    }

    private void write(Result result, Writer out) throws IOException {
        ChunkOutput.write(result.resolution(), result.chunks(), to == TextOrJson.JSON, out, terminal::warnOnce);
    }
}
