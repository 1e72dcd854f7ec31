package org.arpent.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.arpent.cli.report.Json;
import org.arpent.cli.report.TreeDrawing;
import org.arpent.cli.report.TreeReport;
import org.arpent.link.Pairwise;
import org.arpent.model.Bundled;
import org.arpent.model.Card;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code arpent inspect}. */
@Command(name = "inspect", description = "Prints a model's card, and its hierarchy with the counts at each node.")
final class Inspect implements Callable<Integer> {
    private static final int WIDTH = 100;
    private static final int MARGIN = 12;

    /** The forms of the output. */
    enum To {
        TEXT,
        JSON,
        SVG
    }

    @Parameters(paramLabel = "MODEL", description = "A model file, or a bundled model: en or fr.")
    private String name;

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description = "text (default), json, or svg: a drawing of the hierarchy.")
    private To to = To.TEXT;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        Model model = Files.isRegularFile(Path.of(name))
                ? ModelFile.read(Path.of(name))
                : Bundled.of(name).orElseGet(() -> ModelFile.read(Path.of(name)));
        TreeReport tree = new TreeReport(model.links().tree());
        output.write(out -> {
            switch (to) {
                case TEXT -> {
                    writeCard(model, out);
                    out.write("\n" + tree.text(model.links() instanceof Pairwise));
                }
                case JSON ->
                    out.write(json(model).with("hierarchy", tree.json()).line());
                case SVG -> out.write(TreeDrawing.svg(model.links().tree()));
            }
        });
        return ExitCode.OK;
    }

    private static Json json(Model model) {
        Card card = model.card();
        return new Json()
                .with("language", model.language())
                .with("licence", card.licence())
                .with("singletons", model.singletons())
                .with("types", model.detector().labels())
                .with("parser", model.annotator().parses())
                .with("learner", model.links().learner())
                .with("decoder", model.decoder())
                .with("settings", Json.of(card.settings()))
                .with(
                        "data",
                        card.data().stream()
                                .map(data -> new Json()
                                        .with("role", data.role())
                                        .with("documents", data.documents())
                                        .with("words", data.words())
                                        .with("sha256", data.sha256()))
                                .toList())
                .with("scores", Json.of(card.scores()))
                .with("notes", card.notes());
    }

    private static void writeCard(Model model, Writer out) throws IOException {
        Card card = model.card();
        List<String> types = model.detector().labels();
        field(out, "Language", List.of(model.language()));
        field(out, "Licence", List.of(card.licence().isEmpty() ? "not stated" : card.licence()));
        field(
                out,
                "Scheme",
                List.of((model.singletons() ? "with singletons" : "without singletons") + "; "
                        + (types.isEmpty() ? "no entity types" : "types " + String.join(", ", types))));
        field(
                out,
                "Input",
                List.of(
                        model.annotator().parses()
                                ? "raw text, or any layers given"
                                : "no parser: give it parsed text"));
        field(out, "Learner", List.of(model.links().learner() + ", decoded " + model.decoder()));
        field(
                out,
                "Settings",
                List.of(card.settings().entrySet().stream()
                        .map(setting -> setting.getKey() + " " + setting.getValue())
                        .collect(Collectors.joining(", "))));
        field(
                out,
                "Data",
                card.data().stream()
                        .map(data -> String.format(
                                Locale.ROOT,
                                "%-8s %,6d documents %,9d words  sha256 %.12s",
                                data.role(),
                                data.documents(),
                                data.words(),
                                data.sha256()))
                        .toList());
        field(
                out,
                "Scores",
                card.scores().entrySet().stream()
                        .map(score -> String.format(Locale.ROOT, "%5.1f  %s", 100 * score.getValue(), score.getKey()))
                        .toList());
        field(out, "Notes", card.notes());
    }

    private static void field(Writer out, String label, List<String> paragraphs) throws IOException {
        String margin = label;
        for (String paragraph : paragraphs) {
            for (String rest = Terminal.printable(paragraph); !rest.isEmpty(); margin = "") {
                int space = rest.lastIndexOf(' ', WIDTH - MARGIN);
                int cut = rest.length() <= WIDTH - MARGIN || space <= 2 ? rest.length() : space;
                out.write(margin + " ".repeat(MARGIN - margin.length()) + rest.substring(0, cut) + "\n");
                rest = cut == rest.length() ? "" : " " + rest.substring(cut);
            }
        }
    }
}
