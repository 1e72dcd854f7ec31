package org.arpent.cli.command;

import java.util.concurrent.Callable;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cast.Cast;
import org.arpent.cli.option.BatchResolver;
import org.arpent.cli.option.OptionRanges;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.task.CastOutput;
import org.arpent.cli.task.InputLayers;
import org.arpent.format.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "cast",
        description = "Lists the characters of a book, and who appears or speaks with whom.",
        footer = {
            "",
            "To correct a cast, write it with --to csv, mend it in a spreadsheet, and pass it as --entities.",
            "Each document has a cast of its own, so join a book's chapters into one file."
        })
final class CastCommand implements Callable<Integer> {
    private record Result(Resolution resolution, Cast cast) {}

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description = "text or html, to read; csv, to correct; quotations, a CSV table of who says what in which"
                    + " chapter; json; or graphml, for Gephi. Default: text.")
    private CastOutput.Target to = CastOutput.Target.TEXT;

    @Mixin
    private Terminal terminal;

    @Mixin
    private OutputOption output;

    @Option(
            names = "--min-mentions",
            paramLabel = "N",
            description = "Leave out the characters with fewer mentions. Default: ${DEFAULT-VALUE}.")
    private int minMentions = 1;

    @Mixin
    private BatchResolver resolving;

    @Override
    public Integer call() {
        OptionRanges.requireAtLeast("--min-mentions", minMentions, 1);
        Resolver resolver = resolving.resolver().withSingletons(true);
        output.write(out -> {
            CastOutput casts = new CastOutput(to, out, terminal::warnOnce);
            resolving.run(
                    entry -> cast(resolver, entry),
                    Result::resolution,
                    result -> casts.add(result.resolution(), result.cast()));
            casts.finish();
        });
        return resolving.batch().status();
    }

    private Result cast(Resolver resolver, Entry entry) {
        Resolution resolution = InputLayers.USUAL.resolve(resolver, entry);
        return new Result(resolution, Cast.of(resolution).withMinMentions(minMentions));
    }
}
