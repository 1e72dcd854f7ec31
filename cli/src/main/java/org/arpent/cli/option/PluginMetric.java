package org.arpent.cli.option;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.arpent.document.InputException;
import org.arpent.metric.Counts;
import org.arpent.metric.Metric;
import org.arpent.metric.Score;
import org.arpent.partition.Overlap;

/** A user's metric, whose failures are laid at its jar's door and not taken for faults of the program. */
record PluginMetric(Metric metric, Path jar) implements Metric {
    @Override
    public String name() {
        return metric.name();
    }

    @Override
    public String label() {
        return metric.label();
    }

    @Override
    public List<Counts> count(Overlap overlap) {
        return guard(
                () -> List.copyOf(metric.count(overlap)),
                () -> "key entities of sizes " + first(overlap.keySizes()) + " and response entities of sizes "
                        + first(overlap.responseSizes()));
    }

    @Override
    public Score score(List<Counts> totals) {
        return guard(() -> new Score(metric.score(totals).parts()), () -> "its own counts");
    }

    private <T> T guard(Supplier<T> call, Supplier<String> input) {
        try {
            return call.get();
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw new InputException(jar.toString(), "the metric " + name() + " failed on " + input.get() + ": " + e);
        }
    }

    private static String first(List<Integer> sizes) {
        return sizes.size() <= 10 ? sizes.toString() : sizes.subList(0, 10) + " and more";
    }
}
