package org.arpent.cli.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.arpent.ModelCard;

/** A model's card and its hierarchy. */
public record ModelReport(ModelCard card) {
    private static final int WIDTH = 100;
    private static final int MARGIN = 12;

    public JsonObject json() {
        JsonObject json = new JsonObject()
                .with("language", card.language())
                .with("licence", card.licence())
                .with("singletons", card.hasSingletons())
                .with("types", card.entityTypes())
                .with("parser", card.hasParser())
                .with("learner", card.learner())
                .with("decoder", card.decoder())
                .with("settings", card.settings())
                .with(
                        "data",
                        card.data().stream()
                                .map(data -> new JsonObject()
                                        .with("role", data.role())
                                        .with("documents", data.documents())
                                        .with("words", data.words())
                                        .with("sha256", data.sha256()))
                                .toList())
                .with("scores", JsonObject.of(card.scores()))
                .with("notes", card.notes())
                .with("hierarchy", new TreeReport(card.hierarchy()).json());
        return card.encoder()
                .map(encoder -> json.with(
                        "encoder",
                        new JsonObject()
                                .with("name", encoder.name())
                                .with("revision", encoder.revision())
                                .with("sha256", encoder.sha256())
                                .with("layers", encoder.layers())))
                .orElse(json);
    }

    public String text() {
        StringBuilder out = new StringBuilder();
        List<String> types = card.entityTypes();
        field(out, "Language", List.of(card.language()));
        field(out, "Licence", List.of(card.licence().isEmpty() ? "not stated" : card.licence()));
        field(
                out,
                "Scheme",
                List.of((card.hasSingletons() ? "with singletons" : "without singletons") + "; "
                        + (types.isEmpty() ? "no entity types" : "types " + String.join(", ", types))));
        field(
                out,
                "Input",
                List.of(card.hasParser() ? "raw text, or any layers given" : "no parser: give it parsed text"));
        card.encoder().ifPresent(encoder -> field(out, "Encoder", lines(encoder)));
        field(out, "Learner", List.of(card.learner() + ", decoded " + card.decoder()));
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
        return out + "\n" + new TreeReport(card.hierarchy()).text(card.learner().equals("pairwise"));
    }

    private static List<String> lines(ModelCard.Encoder encoder) {
        return List.of(
                encoder.name() + ", " + encoder.layers() + (encoder.layers() == 1 ? " layer" : " layers"),
                encoder.revision().isEmpty() ? "" : "revision " + encoder.revision(),
                "sha256 " + encoder.sha256());
    }

    private static void field(StringBuilder out, String label, List<String> paragraphs) {
        String margin = label;
        for (String paragraph : paragraphs) {
            for (String rest = SafeText.printable(paragraph); !rest.isEmpty(); margin = "") {
                int space = rest.lastIndexOf(' ', WIDTH - MARGIN);
                int cut = rest.length() <= WIDTH - MARGIN || space <= 2 ? rest.length() : space;
                out.append(margin + " ".repeat(MARGIN - margin.length()) + rest.substring(0, cut) + "\n");
                rest = cut == rest.length() ? "" : " " + rest.substring(cut);
            }
        }
    }
}
