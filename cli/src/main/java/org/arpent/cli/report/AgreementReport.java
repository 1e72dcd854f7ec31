package org.arpent.cli.report;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.arpent.audit.Estimate;
import org.arpent.document.Annotated;
import org.arpent.evaluate.AnnotatorAgreement;
import org.arpent.evaluate.Comparison;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;

/**
 * The agreement among annotators, as text and as JSON.
 *
 * @param documents each one's annotations, by annotator
 * @param scores says which metrics to show for each pair
 */
public record AgreementReport(
        List<String> annotators,
        List<Map<String, Annotated>> documents,
        AnnotatorAgreement agreement,
        Comparison bootstrap,
        ScoreReport scores) {
    public String text() {
        return legend().text() + "Documents: " + documents.size() + "\n\n"
                + summary().text() + "\n"
                + ScoreReport.describe(settings()) + pairs().text() + "\n"
                + method().replace(". ", ".\n") + "\n" + ScoreReport.noteLines(notes());
    }

    ReportTable legend() {
        ReportTable table = new ReportTable(2, List.of("", "Annotator"));
        annotators.forEach(annotator -> table.add(List.of(letter(annotator), annotator)));
        return table;
    }

    /** Names are paths, which are too long for a table. */
    String letter(String annotator) {
        int index = annotators.indexOf(annotator);
        return index < 26 ? Character.toString('A' + index) : Integer.toString(index + 1);
    }

    /** The agreement on mentions, and then on their links. */
    ReportTable summary() {
        AnnotatorAgreement.Mentions mentions = agreement.mentions();
        Estimate alpha = agreement.alpha();
        DoubleFunction<String> format = value -> String.format(Locale.ROOT, "%.3f", value);
        String links = Double.isNaN(alpha.value())
                ? "no alpha"
                : "alpha " + format.apply(alpha.value()) + ", " + ComparisonReport.level(bootstrap.confidence()) + " "
                        + ComparisonReport.interval(alpha, format);
        String spans = "F1 %s; of %s spans, %s are marked by all"
                .formatted(
                        ReportTable.percent(mentions.f1()),
                        ReportTable.count(mentions.marked()),
                        ReportTable.count(mentions.unanimous()));
        return new ReportTable(2, List.of("Agreement on", ""))
                .add(List.of("Mentions", spans))
                .add(List.of("Entities", links));
    }

    ReportTable pairs() {
        List<Evaluation.Row> rows = agreement.pairs().stream()
                .map(pair -> new Evaluation.Row(
                        letter(pair.a()) + " and " + letter(pair.b()),
                        pair.evaluation().total()))
                .toList();
        return scores.f1Table("F1 by pair", rows.get(0).scores(), rows);
    }

    String method() {
        return "Alpha is Krippendorff's, with the MASI distance, over the "
                + ReportTable.count(agreement.mentions().items())
                + " spans that two or more annotators marked. Its interval comes from a bootstrap over " + unit() + ".";
    }

    Settings settings() {
        return agreement.pairs().get(0).evaluation().settings();
    }

    /** What could make a reader misjudge these figures. */
    public List<String> notes() {
        Set<String> notes = new LinkedHashSet<>();
        long partial = documents.stream()
                .filter(document -> document.size() < annotators.size())
                .count();
        if (partial > 0) {
            notes.add("Not every annotator has every document: " + partial + " of " + documents.size()
                    + " count only for those who have them.");
        }
        if (agreement.mentions().items() == 0) {
            notes.add("No two annotators marked the same span, so alpha has nothing to measure.");
        } else if (documents.stream()
                .flatMap(document -> document.values().stream())
                .flatMap(annotated -> annotated.chains().stream())
                .allMatch(chain -> chain.mentions().size() < 2)) {
            notes.add(
                    "Nobody links any mentions, so alpha is 1 only by convention. Were the relations read as coreference?");
        }
        agreement.pairs().forEach(pair -> notes.addAll(pair.evaluation().notes()));
        return List.copyOf(notes);
    }

    public JsonObject json() {
        AnnotatorAgreement.Mentions mentions = agreement.mentions();
        JsonObject interval = new JsonObject()
                .with("low", agreement.alpha().low())
                .with("high", agreement.alpha().high())
                .with("confidence", bootstrap.confidence())
                .with("resampled", unit())
                .with("rounds", bootstrap.rounds())
                .with("seed", bootstrap.seed());
        JsonObject spans = new JsonObject()
                .with("f1", mentions.f1())
                .with("marked", mentions.marked())
                .with("items", mentions.items())
                .with("unanimous", mentions.unanimous());
        return new JsonObject()
                .with("annotators", annotators)
                .with("documents", documents.size())
                .with("alpha", agreement.alpha().value())
                .with("interval", interval)
                .with("mentions", spans)
                .with("settings", ScoreReport.json(settings()))
                .with("pairs", agreement.pairs().stream().map(this::json).toList())
                .with("notes", notes());
    }

    private JsonObject json(AnnotatorAgreement.Pair pair) {
        JsonObject json = new JsonObject()
                .with("a", pair.a())
                .with("b", pair.b())
                .with("documents", pair.evaluation().documents().size());
        return scores.addTo(json, pair.evaluation().total());
    }

    private String unit() {
        return agreement.byDocument() ? "documents" : "entities";
    }
}
