package org.arpent.cli.task;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.report.ScoreReport;
import org.arpent.evaluate.Evaluation;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;

/** Scores for the service and the pipe. */
public final class ScoreRequest {
    private ScoreRequest() {}

    /** What {@code score --to json} writes, for the documents that {@code corpus} gives as "key" and "response". */
    public static JsonObject scores(
            RequestOptions options, Function<String, Corpus> corpus, Consumer<String> warnings) {
        ScoringKey.Chosen chosen = options.scoring();
        Function<String, List<Entry>> documents =
                name -> corpus.apply(name).withWarnings(warnings).entries();
        ScoringKey key = new ScoringKey("key", documents.apply("key"), chosen, warnings);
        Evaluation evaluation = key.evaluate(key.pair(documents.apply("response")), List.of());
        return new ScoreReport(key.usual(evaluation.total().names())).json(evaluation, options.flag("per-document"));
    }
}
