package org.arpent.cli.command;

import org.arpent.ModelCard;
import org.arpent.cli.option.ModelName;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.report.ModelReport;
import org.arpent.cli.report.TreeDrawing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", description = "Prints a model's card, and its hierarchy with the counts at each node.")
final class InspectCommand implements Runnable {
    enum To {
        TEXT,
        JSON,
        SVG
    }

    @Parameters(
            paramLabel = "MODEL",
            description = "A model file, or a bundled model: en, fr, en-accurate or fr-accurate.")
    private ModelName name;

    @Option(
            names = "--to",
            paramLabel = "text|json|svg",
            description = "svg is a drawing of the hierarchy. Default: text.")
    private To to = To.TEXT;

    @Mixin
    private OutputOption output;

    @Override
    public void run() {
        ModelCard card = name.resolver().card();
        output.print(
                switch (to) {
                    case TEXT -> new ModelReport(card).text();
                    case JSON -> new ModelReport(card).json().line();
                    case SVG -> TreeDrawing.svg(card.hierarchy());
                });
    }
}
