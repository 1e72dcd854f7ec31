package org.arpent.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cli.report.ResolutionPage;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "resolve", description = "Finds who is who in texts.")
final class ResolveCommand implements Callable<Integer> {
    private enum Target {
        TEXT,
        JSON,
        CONLLU,
        CONLL2012,
        JSONLINES,
        HTML
    }

    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "INPUT", description = Inputs.DESCRIPTION)
    private List<Path> paths;

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description = "text, json, conllu, conll2012, jsonlines or html. Default: text.")
    private Target target = Target.TEXT;

    @Mixin
    private Output output;

    @Mixin
    private ResolverOptions options;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Documents resolved at once; the output is the same. Default: one for each processor.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private Batch batch;

    @Mixin
    private Inputs inputs;

    ResolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        boolean forReading = target == Target.TEXT || target == Target.HTML;
        Resolver resolver =
                (forReading ? options.resolverForReading() : options.resolver()).withReasons(target == Target.HTML);
        output.write(out -> {
            switch (target) {
                case TEXT -> {
                    Printer printer = new Printer(out, output.colours());
                    try {
                        resolveAll(resolver, printer::add);
                    } finally {
                        printer.finish();
                    }
                }
                case HTML -> {
                    ResolutionPage page = new ResolutionPage();
                    resolveAll(resolver, page::add);
                    out.write(page.html());
                }
                default ->
                    resolveAll(resolver, new CorpusWriter(Format.valueOf(target.name()), out, terminal::warn)::write);
            }
        });
        return batch.status();
    }

    private void resolveAll(Resolver resolver, Batch.Sink<Resolution> sink) {
        batch.run(
                inputs.corpus(paths).withPlainTexts(),
                threads,
                entry -> options.resolve(resolver, entry),
                resolution -> {
                    resolution
                            .warnings()
                            .forEach(warning ->
                                    terminal.warn(resolution.document().id() + ": " + warning));
                    sink.accept(resolution);
                });
    }

    /** Holds the first document back until it is known whether others follow, since then each needs a heading. */
    private static final class Printer {
        private final Writer out;
        private final boolean colours;
        private @Nullable Resolution first;
        private boolean several;

        Printer(Writer out, boolean colours) {
            this.out = out;
            this.colours = colours;
        }

        void add(Resolution resolution) throws IOException {
            if (first == null && !several) {
                first = resolution;
                return;
            }
            several = true;
            finish();
            out.append('\n')
                    .append(ResolutionText.of(resolution, true, colours))
                    .flush();
        }

        void finish() throws IOException {
            if (first != null) {
                out.write(ResolutionText.of(first, several, colours));
                first = null;
            }
        }
    }
}
