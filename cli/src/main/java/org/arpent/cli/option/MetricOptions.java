package org.arpent.cli.option;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.stream.Stream;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.report.ReportTable;
import org.arpent.cli.task.ScoringKey;
import org.arpent.document.InputException;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.metric.Metric;
import org.arpent.metric.Metrics;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose metrics and bring in a user's own, as a mixin. */
public final class MetricOptions {
    /** The built-in metrics that are given only when they are asked for. */
    private static final List<Metric> OPTIONAL = List.of(Metrics.CEAF_UNION, Metrics.MASI);

    private static final List<String> OPTIONAL_NAMES =
            OPTIONAL.stream().map(Metric::name).toList();
    private static final String MEAN = Metrics.CONLL.name();

    @Option(
            names = "--metric",
            split = ",",
            paramLabel = "NAME",
            description =
                    "Only these: muc, bcub, ceafm, ceafe, blanc, lea, conll, ceafu (CEAF-m over the union of the "
                            + "mentions), masi or a plug-in's; with a key, also mentions, mor and zero. Default: all but ceafu and masi.")
    private List<String> chosen = new ArrayList<>();

    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "Add the metrics that this jar provides as org.arpent.metric.Metric services.")
    private List<Path> jars = new ArrayList<>();

    private @Nullable List<Metric> plugins;

    /** The metrics that an evaluation needs besides the official ones. */
    public List<Metric> more() {
        return Stream.concat(OPTIONAL.stream().filter(metric -> chosen.contains(metric.name())), plugins().stream())
                .toList();
    }

    /** The names to report against a key, the CoNLL mean last. */
    public List<String> names(ScoringKey key) {
        List<String> known =
                ReportTable.cells(Evaluation.of(Settings.CONLL, more()).total().names(), List.of(MEAN));
        return isAll() ? key.usual(known) : check(known);
    }

    /** The metrics to audit: these and the plug-ins', unless some were chosen. */
    public List<Metric> among(List<Metric> usual) {
        List<Metric> known = new ArrayList<>(usual);
        more().stream().filter(metric -> !usual.contains(metric)).forEach(known::add);
        List<String> names = known.stream().map(Metric::name).toList();
        return isAll()
                ? known
                : check(names).stream()
                        .map(name -> known.get(names.indexOf(name)))
                        .toList();
    }

    public boolean isAll() {
        return chosen.isEmpty() || chosen.contains("all");
    }

    private List<String> check(List<String> known) {
        for (String name : chosen) {
            if (!known.contains(name)) {
                List<String> all = Stream.concat(known.stream(), OPTIONAL_NAMES.stream())
                        .distinct()
                        .toList();
                throw new UsageException("--metric: '" + name + "' is not one of " + String.join(", ", all));
            }
        }
        return chosen.stream().distinct().toList();
    }

    private List<Metric> plugins() {
        if (plugins == null) {
            plugins = new ArrayList<>();
            Set<String> taken =
                    new HashSet<>(Evaluation.of(Settings.CONLL).total().names());
            taken.addAll(List.of(MEAN, "all"));
            taken.addAll(OPTIONAL_NAMES);
            for (Path jar : jars) {
                for (Metric metric : load(jar)) {
                    if (!taken.add(metric.name())) {
                        throw new InputException(jar.toString(), "the name " + metric.name() + " is already taken");
                    }
                    plugins.add(new PluginMetric(metric, jar));
                }
            }
        }
        return plugins;
    }

    /** The loader stays open, since a metric may load classes for as long as it runs. */
    private static List<Metric> load(Path jar) {
        if (!Files.exists(jar)) {
            throw new InputException(jar.toString(), "no such file");
        }
        try {
            URL[] urls = {jar.toUri().toURL()};
            List<Metric> metrics = Metrics.load(new URLClassLoader(urls, Metric.class.getClassLoader()));
            if (metrics.isEmpty()) {
                throw new InputException(
                        jar.toString(),
                        "this is not a jar that names a class in META-INF/services/" + Metric.class.getName());
            }
            return metrics;
        } catch (MalformedURLException | ServiceConfigurationError | LinkageError e) {
            throw new InputException(jar.toString(), "cannot load its metrics: " + e.getMessage());
        }
    }
}
