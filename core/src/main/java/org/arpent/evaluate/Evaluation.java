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
 * Scores responses against their keys, one document at a time. Counts are summed over documents, then divided.
 *
 * <pre>{@code
 * Evaluation evaluation = Evaluation.of(Settings.CONLL.with(Singletons.DROP));
 * evaluation.add(key, response);
 * double conll = evaluation.conll();
 * double recall = evaluation.score("muc").recall();
 * }</pre>
 *
 * <p>Thread-safe. Sums are exact, so the totals do not depend on the order in which documents arrive.
 */
public final class Evaluation {
    /** The scores of one document, under the id that its key has. */
    public record Row(String id, Scores scores) {}

    private final Settings settings;
    private final List<Measure> measures = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();
    private final Set<Heads.Source> keyHeads = EnumSet.noneOf(Heads.Source.class);
    private final Set<Heads.Source> responseHeads = EnumSet.noneOf(Heads.Source.class);
    private Scores total;

    private Evaluation(Settings settings, List<Metric> more) {
        this.settings = settings;
        Metrics.official(settings.convention()).forEach(metric -> measures.add(Measure.of(metric)));
        measures.addAll(List.of(Measure.MENTION_OVERLAP, Measure.ZEROS));
        more.forEach(metric -> measures.add(Measure.of(metric)));
        Annotated nothing = new Annotated(Document.of("", ""), List.of());
        total = count(measures, new Matching(nothing, nothing, settings));
    }

    /** An evaluation by {@code mentions, muc, bcub, ceafm, ceafe, blanc, lea, mor} and {@code zero}. */
    public static Evaluation of(Settings settings) {
        return of(settings, List.of());
    }

    /** An evaluation by the official metrics and some more, whose names must be their own. */
    public static Evaluation of(Settings settings, List<Metric> more) {
        return new Evaluation(settings, more);
    }

    /**
     * Scores one document. Both sides must have the same words, empty nodes apart. A mention that names no head takes
     * it from its own tree, or failing that from the other side.
     *
     * @return this evaluation
     */
    public Evaluation add(Annotated key, Annotated response) {
        Matching matching = new Matching(key, response, settings);
        Scores scores = count(measures, matching);
        synchronized (this) {
            keyHeads.addAll(matching.key().headSources());
            responseHeads.addAll(matching.response().headSources());
            rows.add(new Row(key.document().id(), scores));
            total = total.plus(scores);
        }
        return this;
    }

    private static Scores count(List<Measure> measures, Matching matching) {
        Overlap overlap = matching.overlap();
        return new Scores(
                measures,
                measures.stream()
                        .map(measure -> measure.count().apply(matching, overlap))
                        .toList());
    }

    /** Those that it was made with. */
    public Settings settings() {
        return settings;
    }

    /** What a reader of the scores should know of where heads came from, as sentences. Empty if nothing. */
    public synchronized List<String> notes() {
        return Heads.notes(settings, keyHeads, responseHeads);
    }

    /** The documents in the order in which they were added. */
    public synchronized List<Row> documents() {
        return List.copyOf(rows);
    }

    /** The scores of all documents so far. */
    public synchronized Scores total() {
        return total;
    }

    /** One metric over all documents. */
    public Score score(String name) {
        return total().score(name);
    }

    /** The mean F1 of MUC, B³ and CEAF-e over all documents, from 0 to 1. */
    public double conll() {
        return total().conll();
    }
}
