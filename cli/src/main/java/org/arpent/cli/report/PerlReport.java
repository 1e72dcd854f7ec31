package org.arpent.cli.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.document.Document;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Scores;
import org.arpent.metric.Counts;
import org.arpent.metric.Score;

/** The lines of the CoNLL-2012 reference scorer, for the scripts that parse them. */
public final class PerlReport {
    private static final String RULE = "-".repeat(74) + "\n";

    private PerlReport() {}

    /** A block for each metric. As in the original, blocks are headed by their metric only when there are several. */
    public static String of(Evaluation evaluation, List<String> names, boolean perDocument) {
        List<String> ids = evaluation.documents().stream()
                .map(row -> SafeText.line(row.id()) + ":\n")
                .toList();
        return blocks(evaluation, names, perDocument ? ids : List.of());
    }

    /**
     * All that {@code scorer.pl} prints but its listing of entities. Some scripts count lines, so the first is kept too.
     *
     * @param headings the name of each document; or none, for the totals alone
     */
    public static String ofScript(Evaluation evaluation, List<String> names, List<String> headings) {
        List<Evaluation.Row> rows = evaluation.documents();
        List<String> openings = IntStream.range(0, headings.size())
                .mapToObj(d -> SafeText.line(headings.get(d)) + ":\n"
                        + mentions(rows.get(d).scores()))
                .toList();
        return "version: 8.01 (Arpent)\n" + blocks(evaluation, names, openings);
    }

    /** What follows {@code #begin document} in its usual form, or the id of a document of another format. */
    public static String heading(Document document) {
        String name = document.attributes().get("conll.name");
        String part = document.attributes().get("conll.part");
        return name == null || part == null
                ? document.id()
                : "(" + name + "); part " + "0".repeat(Math.max(0, 3 - part.length())) + part;
    }

    private static String mentions(Scores scores) {
        Counts counts = scores.counts("mentions").get(0);
        long both = Math.round(counts.recallNumerator().doubleValue());
        long key = Math.round(counts.recallDenominator().doubleValue());
        long response = Math.round(counts.precisionDenominator().doubleValue());
        return """
                Total key mentions: %s
                Total response mentions: %s
                Strictly correct identified mentions: %s
                Partially correct identified mentions: 0
                No identified: %s
                Invented: %s
                """.formatted(key, response, both, key - both, response - both);
    }

    /** {@code openings} holds what comes before each document's figures, and is empty if they are not wanted. */
    private static String blocks(Evaluation evaluation, List<String> names, List<String> openings) {
        List<Evaluation.Row> rows = evaluation.documents();
        StringBuilder text = new StringBuilder();
        for (String name : names) {
            text.append(names.size() > 1 ? "\nMETRIC " + name + ":\n" : "");
            for (int d = 0; d < openings.size(); d++) {
                text.append(openings.get(d)).append(line(rows.get(d).scores(), name));
            }
            Scores total = evaluation.total();
            text.append("\n====== TOTALS =======\nIdentification of Mentions: ").append(line(total, "mentions"));
            if (name.equals("blanc")) {
                text.append("\nCoreference:\nCoreference links: ")
                        .append(line(total.counts(name).get(0)))
                        .append("Non-coreference links: ")
                        .append(line(total.counts(name).get(1)))
                        .append("BLANC: ");
            } else {
                text.append("Coreference: ");
            }
            text.append(line(total, name));
        }
        return text.toString();
    }

    /** A mean of several parts has no counts of its own, and is written over 1. */
    private static String line(Scores scores, String name) {
        List<Counts> parts = scores.counts(name);
        Score score = scores.score(name);
        return parts.size() == 1 ? line(parts.get(0)) : line(score, score.recall(), 1, score.precision(), 1);
    }

    private static String line(Counts counts) {
        return line(
                new Score(List.of(counts)),
                counts.recallNumerator().doubleValue(),
                counts.recallDenominator().doubleValue(),
                counts.precisionNumerator().doubleValue(),
                counts.precisionDenominator().doubleValue());
    }

    private static String line(Score score, double recalled, double key, double precise, double response) {
        return "Recall: " + ratio(recalled, key, score.recall()) + "\tPrecision: "
                + ratio(precise, response, score.precision()) + "\tF1: " + percent(score.f1()) + "\n" + RULE;
    }

    private static String ratio(double numerator, double denominator, double value) {
        return "(" + number(numerator) + " / " + number(denominator) + ") " + percent(value);
    }

    /** Cut off, not rounded, and in floating point: 2/3 is 66.66, and 3/4 can be 74.99. */
    private static String percent(double share) {
        return number((long) (share * 10000) / 100.0) + "%";
    }

    /** Perl's 15 significant digits. */
    private static String number(double value) {
        return new BigDecimal(value, new MathContext(15)).stripTrailingZeros().toPlainString();
    }
}
