package org.arpent.cli.task;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.arpent.cli.report.AgreementReport;
import org.arpent.cli.report.ScoreReport;
import org.arpent.document.Annotated;
import org.arpent.evaluate.AnnotatorAgreement;
import org.arpent.evaluate.Comparison;
import org.arpent.evaluate.Settings;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.format.ParallelCorpus;
import org.arpent.metric.Metric;
import org.arpent.metric.Metrics;

/** Measures the agreement among annotators, for {@code agree} and the pipe. */
public final class AgreementTask {
    /** How many resamples the bootstrap draws by default. */
    public static final int ROUNDS = 2000;

    private AgreementTask() {}

    /** {@code names} are the annotators, which may repeat, and {@code corpora} their documents. */
    public static AgreementReport run(
            List<String> names,
            List<List<Entry>> corpora,
            ScoringKey.Chosen chosen,
            Comparison bootstrap,
            Consumer<String> warnings) {
        Map<String, List<Entry>> annotators = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String name = annotators.containsKey(names.get(i)) ? names.get(i) + " (" + (i + 1) + ")" : names.get(i);
            annotators.put(name, ScoringKey.tokenised(corpora.get(i)));
        }
        List<Map<String, Annotated>> documents = ParallelCorpus.align(annotators, !chosen.ignoreWords(), warnings);
        boolean conllu =
                annotators.values().stream().flatMap(List::stream).allMatch(entry -> entry.format() == Format.CONLLU);
        Settings settings = chosen.settings(conllu);
        ScoreReport scores = new ScoreReport(Metrics.official(settings.convention()).stream()
                .map(Metric::name)
                .toList());
        return new AgreementReport(
                List.copyOf(annotators.keySet()),
                documents,
                AnnotatorAgreement.of(documents, settings, bootstrap),
                bootstrap,
                scores);
    }
}
