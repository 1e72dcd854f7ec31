package org.arpent.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.arpent.Resolution;
import org.arpent.cli.option.BatchResolver;
import org.arpent.cli.option.FileChecks;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.ResolverOptions;
import org.arpent.cli.report.ResolutionPage;
import org.arpent.cli.report.ResolutionText;
import org.arpent.cli.task.InputLayers;
import org.arpent.document.Document;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "resolve", description = "Finds who is who in texts: the entities, and the words that mention each.")
final class ResolveCommand implements Callable<Integer>, FileChecks.InPlace {
    private enum To {
        TEXT,
        JSON,
        CONLLU,
        CONLL2012,
        JSONLINES,
        HTML,
        BRAT,
        WEBANNO,
        SACR
    }

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description =
                    "text or html, to read; json, conllu, conll2012 or jsonlines, for programs; brat, webanno or sacr, to correct, with a folder as -o. Default: text.")
    private To to = To.TEXT;

    @Mixin
    private OutputOption output;

    @Mixin
    private ResolverOptions options;

    @Mixin
    private BatchResolver resolving;

    @Override
    public boolean keepsEveryDocument() {
        return !isForReading() && !resolving.batch().maySkip();
    }

    /** The input's coreference is replaced, which loses nothing only if it is an earlier result's, or passes through. */
    @Override
    public boolean keeps(Entry entry) {
        Document document = entry.document();
        boolean result = entry.format() == Format.JSON && document.attributes().containsKey("json.language");
        if (to == To.JSON && InputLayers.hasForeignClusters(document)) {
            return true;
        }
        if (!result && !entry.annotated().chains().isEmpty()) {
            return false;
        }
        if (result || document.sentences().isEmpty()) {
            return true;
        }
        CorpusWriter trial = new CorpusWriter(Format.valueOf(to.name()), Writer.nullWriter(), warning -> {});
        try {
            trial.write(entry.annotated());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return trial.isLossless() && (options.keepsSyntax() || document.equals(document.withoutSyntax()));
    }

    @Override
    public boolean writesFolder() {
        return output.isFolderFor(Format.valueOf(to.name()));
    }

    private boolean isForReading() {
        return to == To.TEXT || to == To.HTML;
    }

    @Override
    public Integer call() {
        Function<Entry, Resolution> work =
                options.apply(resolving.resolver().withReasons(to == To.HTML), isForReading());
        switch (to) {
            case TEXT ->
                output.writeStyled(out -> {
                    Printer printer = new Printer(out, output.colours());
                    try {
                        resolving.run(work, Function.identity(), printer::add);
                    } finally {
                        printer.finish();
                    }
                });
            case HTML ->
                output.write(out -> {
                    ResolutionPage page = new ResolutionPage();
                    resolving.run(work, Function.identity(), page::add);
                    out.write(page.html());
                });
            default ->
                output.write(Format.valueOf(to.name()), writer -> {
                    resolving.run(work, Function.identity(), writer::write);
                    resolving.batch().guard().requireLossless(writer);
                });
        }
        return resolving.batch().status();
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
