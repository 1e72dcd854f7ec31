package org.arpent.cli.command;

import java.util.concurrent.Callable;
import org.arpent.Resolver;
import org.arpent.cli.option.CorpusRun;
import org.arpent.cli.option.FileChecks;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.task.InputLayers;
import org.arpent.document.Annotated;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "convert",
        customSynopsis = "arpent convert [OPTIONS] --to=FORMAT INPUT...",
        description = "Writes a corpus in another format, and warns of what that cannot hold.")
final class ConvertCommand implements Callable<Integer>, FileChecks.InPlace {
    private enum Target {
        TEXT,
        JSON,
        CONLLU,
        CONLL2012,
        JSONLINES
    }

    @Mixin
    private Terminal terminal;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FORMAT",
            description = "conllu, conll2012, jsonlines, json (the text, with mentions as offsets) or text.")
    private Target target;

    @Mixin
    private OutputOption output;

    @Mixin
    private CorpusRun batch;

    @Override
    public boolean keepsEveryDocument() {
        return !batch.maySkip();
    }

    @Override
    public Integer call() {
        output.write(out -> {
            CorpusWriter writer = new CorpusWriter(Format.valueOf(target.name()), out, terminal::warn);
            batch.run(batch.corpus(), 1, this::writable, writer::write);
            batch.guard().requireLossless(writer);
        });
        return batch.status();
    }

    private Annotated writable(Entry entry) {
        Format format = Format.valueOf(target.name());
        boolean needsWords = target != Target.JSON && target != Target.TEXT;
        Annotated annotated =
                needsWords && entry.format() == Format.JSON ? tokenised(entry.annotated()) : entry.annotated();
        if (!format.canHold(annotated.document())) {
            throw new IllegalArgumentException("this is a raw text, and " + JsonObject.name(format)
                    + " needs words and sentences; 'arpent resolve --to " + JsonObject.name(format) + "' finds them");
        }
        return annotated;
    }

    /** JSON has no words, so a result or a text with mentions gets those of the bundled model of its language. */
    private static Annotated tokenised(Annotated annotated) {
        String language = annotated
                .document()
                .attributes()
                .getOrDefault("json.language", "")
                .replace("\"", "");
        if (Resolver.bundledNames().contains(language)) {
            return Resolver.bundled(language).tokenise(annotated);
        }
        boolean marked = !annotated.chains().isEmpty() || InputLayers.hasForeignClusters(annotated.document());
        return marked ? Resolver.automatic().tokenise(annotated) : annotated;
    }
}
