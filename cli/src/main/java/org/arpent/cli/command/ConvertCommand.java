package org.arpent.cli.command;

import java.util.concurrent.Callable;
import org.arpent.Resolver;
import org.arpent.cli.option.CorpusRun;
import org.arpent.cli.option.FileChecks;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.task.InputLayers;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.InputException;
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
        JSONLINES,
        BRAT,
        WEBANNO,
        SACR
    }

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FORMAT",
            description =
                    "conllu, conll2012, jsonlines, json (the text, with mentions as offsets) or text; or brat, webanno or sacr, for which -o names a folder.")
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
    public boolean writesFolder() {
        return output.isFolderFor(Format.valueOf(target.name()));
    }

    @Override
    public Integer call() {
        output.write(Format.valueOf(target.name()), writer -> {
            batch.run(batch.corpus(), 1, this::writable, writer::write);
            batch.guard().requireLossless(writer);
        });
        return batch.status();
    }

    private Annotated writable(Entry entry) {
        Format format = Format.valueOf(target.name());
        boolean needsWords = !format.canHold(Document.of("", "text"));
        boolean lacksWords = entry.format().hasOffsets() && entry.format() != Format.WEBANNO;
        Annotated annotated = needsWords && lacksWords ? tokenised(entry) : entry.annotated();
        if (!format.canHold(annotated.document())) {
            throw new IllegalArgumentException("this is a raw text, and " + JsonObject.name(format)
                    + " needs words and sentences; 'arpent resolve --to " + JsonObject.name(format) + "' finds them");
        }
        return annotated;
    }

    /** A result or an annotated text gets the words of the bundled model of its language. */
    private static Annotated tokenised(Entry entry) {
        Annotated annotated = entry.annotated();
        String language = annotated
                .document()
                .attributes()
                .getOrDefault("json.language", "")
                .replace("\"", "");
        if (Resolver.bundledNames().contains(language)) {
            return Resolver.bundled(language).tokenise(annotated);
        }
        boolean marked = entry.format() != Format.JSON
                || !annotated.chains().isEmpty()
                || InputLayers.hasForeignClusters(annotated.document());
        try {
            return marked ? Resolver.automatic().tokenise(annotated) : annotated;
        } catch (InputException noModelForItsLanguage) {
            // English is cut much as any language with spaces is.
            return Resolver.bundled("en").tokenise(annotated);
        }
    }
}
