package org.arpent.cli.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.metric.Score;

/** The lines of the CorefUD scorer, for the scripts that parse them. */
public final class CorefudReport {
    private CorefudReport() {}

    /** Three lines of heading, two for each metric, and the CoNLL score if its three metrics are among them. */
    public static String of(Evaluation evaluation, List<String> names) {
        StringBuilder text = new StringBuilder(heading(evaluation.settings(), names));
        for (String name : names) {
            Score score = evaluation.score(name);
            text.append("%s\nRecall: %s  Precision: %s  F1: %s\n"
                    .formatted(name, percent(score.recall()), percent(score.precision()), percent(score.f1())));
        }
        if (names.containsAll(List.of("muc", "bcub", "ceafe"))) {
            text.append("CoNLL score: ").append(percent(evaluation.conll())).append('\n');
        }
        return text.toString();
    }

    private static String heading(Settings settings, List<String> names) {
        return "The scorer is evaluating coreferential mentions"
                + (settings.singletons() == Settings.Singletons.KEEP ? ", singletons" : "")
                + ", zeros (using " + JsonObject.name(settings.zeros()) + " match method) using "
                + (settings.match() == Settings.Match.PARTIAL ? "partial-corefud" : JsonObject.name(settings.match()))
                + " match evaluation setting.\nThe following metrics will be evaluated: " + String.join(", ", names)
                + "\n\n";
    }

    /** As Python rounds: 3.125 is 3.12, where Java's formatter gives 3.13. */
    private static String percent(double share) {
        return new BigDecimal(share * 100).setScale(2, RoundingMode.HALF_EVEN).toPlainString();
    }
}
