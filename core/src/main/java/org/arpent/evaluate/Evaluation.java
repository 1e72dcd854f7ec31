package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.metric.Metric;
import org.arpent.metric.Metrics;
import org.arpent.metric.Score;
import org.arpent.partition.Overlap;

/**
 * Scores a system's output (the response) against gold annotation (the key), one document at a time. As in the official
 * scorers, counts are summed over documents and then divided.
 *
 * <pre>{@code
 * Evaluation evaluation = Evaluation.of(Settings.COREFUD);
 * for (Annotated key : Corpus.read(Path.of("dev"))) {
 *     evaluation.add(key, resolver.resolve(key.document()).annotated());
 * }
 * double conll = evaluation.conll();
 * double recall = evaluation.score("muc").recall();
 * }</pre>
 *
 * <p>Thread-safe. Sums are exact, so the totals do not depend on the order in which documents arrive.
 */
public final class Evaluation {
    /**
     * The scores of one document.
     *
     * @param id the id of the key's document
     * @param scores its scores on every metric
     */
    public record Row(String id, Scores scores) {}

    private final Settings settings;
    private final List<CountedMetric> measures = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();
    private final Set<HeadFinder.Source> keyHeads = EnumSet.noneOf(HeadFinder.Source.class);
    private final Set<HeadFinder.Source> responseHeads = EnumSet.noneOf(HeadFinder.Source.class);
    private Scores total;

    private Evaluation(Settings settings, List<Metric> more) {
        this.settings = settings;
        Metrics.official(settings.convention()).forEach(metric -> measures.add(CountedMetric.of(metric)));
        measures.addAll(List.of(CountedMetric.MENTION_OVERLAP, CountedMetric.ZEROS));
        more.forEach(metric -> measures.add(CountedMetric.of(metric)));
        Annotated nothing = new Annotated(Document.of("", ""), List.of());
        total = count(measures, new MentionMatching(nothing, nothing, settings));
    }

    /**
     * Starts an evaluation with the standard metrics: {@code mentions}, {@code muc}, {@code bcub}, {@code ceafm},
     * {@code ceafe}, {@code blanc}, {@code lea}, {@code mor} and {@code zero}.
     *
     * @param settings how mentions are matched and counted
     * @return an evaluation with no documents yet
     */
    public static Evaluation of(Settings settings) {
        return of(settings, List.of());
    }

    /**
     * Starts an evaluation with the standard metrics and some of your own.
     *
     * @param settings how mentions are matched and counted
     * @param more further metrics, whose names must differ from the standard ones and from each other
     * @return an evaluation with no documents yet
     */
    public static Evaluation of(Settings settings, List<Metric> more) {
        return new Evaluation(settings, more);
    }

    /**
     * Scores one document and adds it to the totals. A mention with no annotated head takes one from its own side's
     * syntax or, failing that, from the other side.
     *
     * @param key the gold annotation
     * @param response the system's annotation of the same words; only the empty nodes may differ
     * @return this evaluation
     * @throws IllegalArgumentException if a metric of your own returns a different number of counts than before
     */
    public Evaluation add(Annotated key, Annotated response) {
        MentionMatching matching = new MentionMatching(key, response, settings);
        Scores scores = count(measures, matching);
        synchronized (this) {
            keyHeads.addAll(matching.key().headSources());
            responseHeads.addAll(matching.response().headSources());
            rows.add(new Row(key.document().id(), scores));
            total = total.plus(scores);
        }
        return this;
    }

    private static Scores count(List<CountedMetric> measures, MentionMatching matching) {
        Overlap overlap = matching.overlap();
        return new Scores(
                measures,
                measures.stream()
                        .map(measure -> measure.count().apply(matching, overlap))
                        .toList());
    }

    /** {@return the settings that this evaluation was started with} */
    public Settings settings() {
        return settings;
    }

    /**
     * {@return sentences to show beside the scores, which say where heads that the files lack were taken from} The list
     * is empty if no head had to be inferred.
     */
    public synchronized List<String> notes() {
        return HeadFinder.notes(settings, keyHeads, responseHeads);
    }

    /** {@return the scores of each document, in the order in which they were added} */
    public synchronized List<Row> documents() {
        return List.copyOf(rows);
    }

    /** {@return the scores of all documents added so far} */
    public synchronized Scores total() {
        return total;
    }

    /**
     * Gives one metric over all documents added so far.
     *
     * @param name one of {@link Scores#names()}, or {@code conll}
     * @return its recall, precision and F1
     * @throws IllegalArgumentException if no metric has that name
     */
    public Score score(String name) {
        return total().score(name);
    }

    /** {@return the CoNLL score of all documents: the mean F1 of MUC, B³ and CEAF-e, from 0 to 1} */
    public double conll() {
        return total().conll();
    }
}
