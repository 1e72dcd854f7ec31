package org.arpent.cli.command;

import java.util.concurrent.Callable;
import org.arpent.cli.option.CorpusRun;
import org.arpent.cli.option.FileChecks;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.report.JsonObject;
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
        });
        return batch.status();
    }

    private Annotated writable(Entry entry) {
        Format format = Format.valueOf(target.name());
        if (!format.canHold(entry.document())) {
            throw new IllegalArgumentException("this is a raw text, and " + JsonObject.name(format)
                    + " needs words and sentences; 'arpent resolve --to " + JsonObject.name(format) + "' finds them");
        }
        return entry.annotated();
    }
}
