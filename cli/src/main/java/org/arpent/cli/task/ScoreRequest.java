package org.arpent.cli.task;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.report.ScoreReport;
import org.arpent.evaluate.Evaluation;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;

/** Scores for a program that has no standard error: what {@code score --to json} writes, and any warnings. */
public final class ScoreRequest {
    private ScoreRequest() {}

    /** Scores the documents that {@code corpus} gives for "response" against those that it gives for "key". */
    public static JsonObject answer(RequestOptions options, Function<String, Corpus> corpus) {
        ScoringKey.Chosen chosen = options.scoring();
        List<String> warnings = new ArrayList<>();
        Function<String, List<Entry>> documents =
                name -> corpus.apply(name).withWarnings(warnings::add).entries();
        ScoringKey key = new ScoringKey("key", documents.apply("key"), chosen, warnings::add);
        Evaluation evaluation = key.evaluate(key.pair(documents.apply("response")), List.of());
        JsonObject json =
                new ScoreReport(key.usual(evaluation.total().names())).json(evaluation, options.flag("per-document"));
        warnings.replaceAll(FlagAdvice::reword);
        return warnings.isEmpty() ? json : json.with("warnings", warnings);
    }
}
