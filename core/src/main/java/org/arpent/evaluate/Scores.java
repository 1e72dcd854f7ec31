package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.metric.Counts;
import org.arpent.metric.Metrics;
import org.arpent.metric.Score;

/** The results of every metric of an {@link Evaluation}, for one document or summed over several. Immutable. */
public final class Scores {
    private final List<CountedMetric> measures;
    private final List<List<Counts>> counts;

    Scores(List<CountedMetric> measures, List<List<Counts>> counts) {
        this.measures = measures;
        this.counts = counts;
    }

    /**
     * {@return the names of the metrics in the order of a report: {@code mentions}, {@code muc}, {@code bcub} and so
     * on}
     */
    public List<String> names() {
        return measures.stream().map(CountedMetric::name).toList();
    }

    /**
     * Gives a metric's name for display.
     *
     * @param name one of {@link #names()}, or {@code conll}
     * @return a label such as {@code B-cubed}
     * @throws IllegalArgumentException if no metric has that name
     */
    public String label(String name) {
        return isMean(name) ? Metrics.CONLL.label() : measures.get(index(name)).label();
    }

    /**
     * Gives the result of one metric.
     *
     * @param name one of {@link #names()}, or {@code conll}
     * @return its recall, precision and F1
     * @throws IllegalArgumentException if no metric has that name
     */
    public Score score(String name) {
        return score(name, counts(name));
    }

    /** Applies a metric's formula to other counts, such as those of a bootstrap resample. */
    Score score(String name, List<Counts> parts) {
        return isMean(name)
                ? new Score(parts)
                : measures.get(index(name)).score().apply(parts);
    }

    /**
     * Gives the numerators and denominators behind a metric.
     *
     * @param name one of {@link #names()}, or {@code conll}
     * @return the counts of each part. Most metrics have one; BLANC has coreference links, then non-coreference links;
     *     {@code conll} has MUC, B³ and CEAF-e
     * @throws IllegalArgumentException if no metric has that name
     */
    public List<Counts> counts(String name) {
        if (isMean(name)) {
            return List.of(Metrics.MUC, Metrics.B_CUBED, Metrics.CEAF_E).stream()
                    .map(metric -> counts(metric.name()).get(0))
                    .toList();
        }
        return counts.get(index(name));
    }

    /** {@return the CoNLL score: the mean F1 of MUC, B³ and CEAF-e, from 0 to 1} */
    public double conll() {
        return score(Metrics.CONLL.name()).f1();
    }

    Scores plus(Scores other) {
        List<List<Counts>> sums = new ArrayList<>();
        for (int i = 0; i < counts.size(); i++) {
            List<Counts> mine = counts.get(i);
            List<Counts> theirs = other.counts.get(i);
            if (mine.size() != theirs.size()) {
                throw new IllegalArgumentException(
                        "the metric " + measures.get(i).name() + " must return as many counts for every document");
            }
            sums.add(IntStream.range(0, mine.size())
                    .mapToObj(part -> mine.get(part).plus(theirs.get(part)))
                    .toList());
        }
        return new Scores(measures, sums);
    }

    private static boolean isMean(String name) {
        return name.equals(Metrics.CONLL.name());
    }

    private int index(String name) {
        for (int i = 0; i < measures.size(); i++) {
            if (measures.get(i).name().equals(name)) {
                return i;
            }
        }
        throw new IllegalArgumentException("no metric is named " + name + "; there are " + names());
    }
}
