package org.arpent.cli.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.arpent.audit.Correlation;
import org.arpent.cli.option.BootstrapOptions;
import org.arpent.cli.option.MetricOptions;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.option.OutputOption.TextOrJson;
import org.arpent.cli.option.ScoringOptions;
import org.arpent.cli.output.StageProgress;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.report.CorrelationReport;
import org.arpent.cli.task.Ratings;
import org.arpent.cli.task.ScoringKey;
import org.arpent.document.InputException;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Scores;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "correlate",
        customSynopsis = "arpent audit correlate [OPTIONS] --ratings=FILE KEY RESPONSE...",
        description = {
            "Measures how well each score follows your own ratings of responses.",
            "It gives Spearman's and Kendall's correlation, with bootstrap intervals. " + ScoringOptions.DEFAULTS
        },
        footer = {
            "",
            "A ratings table looks like this. A response is named by its file, with or without the extension. Leave the document column out to rate whole responses. Several ratings of one item are averaged.",
            "",
            "  response,document,rating",
            "  baseline,story-1,2",
            "  neural,story-1,4.5"
        })
final class CorrelateCommand implements Runnable {
    private static final int FEWEST_ITEMS = 3;
    private static final int FEW_GROUPS = 10;

    /** A response, or with a document's id its part in that document. */
    private record Subject(Path response, String document) {}

    private record Rated(Subject subject, Scores scores, double rating) {}

    @Mixin
    private Terminal terminal;

    @Parameters(index = "0", paramLabel = "KEY", description = ScoringOptions.KEY)
    private Path keyPath;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "RESPONSE", description = "The responses that were rated.")
    private List<Path> responses;

    @Option(
            names = "--ratings",
            required = true,
            paramLabel = "FILE",
            description = "A table of ratings, higher for better, split by commas, semicolons or tabs.")
    private Path table;

    @Option(names = "--to", paramLabel = "text|json", description = "Default: text.")
    private TextOrJson to = TextOrJson.TEXT;

    @Mixin
    private OutputOption output;

    @Mixin
    private BootstrapOptions resampling = new BootstrapOptions(2000);

    @Mixin
    private MetricOptions metrics;

    @Mixin
    private ScoringOptions scoring;

    @Override
    public void run() {
        resampling.check();
        if (Files.isDirectory(table)) {
            throw new InputException(table.toString(), "this is a folder; name the file of ratings");
        }
        List<Ratings.Rating> ratings = Ratings.read(scoring.inputs().corpus(List.of(table)), terminal::warn);
        ScoringKey key = scoring.key(keyPath);
        List<String> names = metrics.names(key);
        List<Rated> items = items(ratings, key);
        long documents =
                items.stream().map(item -> item.subject.document).distinct().count();
        boolean byDocument = documents >= FEW_GROUPS;
        StageProgress stage = new StageProgress(terminal, "Resampling");
        AtomicInteger done = new AtomicInteger();
        List<CorrelationReport.Row> rows = names.parallelStream()
                .map(name -> {
                    CorrelationReport.Row row = correlate(name, items, byDocument);
                    stage.accept((double) done.incrementAndGet() / names.size());
                    return row;
                })
                .toList();
        List<String> notes = items.size() < FEW_GROUPS
                ? List.of(
                        "With so few items, the figures and their intervals are rough. Rating each document gives more.")
                : List.of();
        CorrelationReport report = new CorrelationReport(
                key.settings(), items.size(), byDocument ? "documents" : "items", resampling.comparison(), rows, notes);
        output.print(to == TextOrJson.JSON ? report.json().line() : report.text());
    }

    private CorrelationReport.Row correlate(String name, List<Rated> items, boolean byDocument) {
        // Exact values, so that rounding breaks no tie.
        List<Correlation.Item> pairs = items.stream()
                .map(item -> new Correlation.Item(
                        byDocument ? item.subject.document : item.subject.toString(),
                        item.scores.score(name).exactF1().doubleValue(),
                        item.rating))
                .toList();
        return new CorrelationReport.Row(
                name,
                items.get(0).scores.label(name),
                Correlation.of(pairs, resampling.rounds, resampling.confidence, resampling.seed));
    }

    private List<Rated> items(List<Ratings.Rating> ratings, ScoringKey key) {
        Map<Subject, List<Ratings.Rating>> bySubject = new LinkedHashMap<>();
        for (Ratings.Rating rating : ratings) {
            bySubject
                    .computeIfAbsent(new Subject(response(rating), rating.document()), s -> new ArrayList<>())
                    .add(rating);
        }
        Map<Subject, Scores> scores = new HashMap<>();
        for (Path response : responses) {
            if (bySubject.keySet().stream().noneMatch(subject -> subject.response.equals(response))) {
                terminal.warn(response + " has no rating in " + table + ", and is left out");
                continue;
            }
            Evaluation evaluation = scoring.evaluate(key, response, metrics.more());
            evaluation.documents().forEach(row -> scores.put(new Subject(response, row.id()), row.scores()));
            scores.put(new Subject(response, ""), evaluation.total());
        }
        List<Rated> items = new ArrayList<>();
        bySubject.forEach((subject, given) -> {
            Scores found = scores.get(subject);
            if (found == null) {
                throw new InputException(
                        table.toString(), given.get(0).line(), "the key has no document named " + subject.document);
            }
            items.add(new Rated(
                    subject,
                    found,
                    given.stream().mapToDouble(Ratings.Rating::value).average().orElseThrow()));
        });
        if (items.size() < FEWEST_ITEMS
                || items.stream().map(Rated::rating).distinct().count() == 1) {
            throw new InputException(
                    table.toString(),
                    "a correlation needs " + FEWEST_ITEMS
                            + " rated items or more, not all rated the same; here there are " + items.size());
        }
        return items;
    }

    /** The response that a rating names: by the end of its path, or else by its file name less an extension. */
    private Path response(Ratings.Rating rating) {
        String name = rating.response();
        List<Path> found = responses.stream()
                .distinct()
                .filter(path -> ("/" + path).endsWith("/" + name) || name.endsWith("/" + path))
                .toList();
        if (found.isEmpty()) {
            found = responses.stream()
                    .distinct()
                    .filter(path -> Objects.toString(path.getFileName()).startsWith(name + "."))
                    .toList();
        }
        if (found.size() != 1) {
            throw new InputException(
                    table.toString(),
                    rating.line(),
                    "'" + name + "' names "
                            + (found.isEmpty() ? "none of the responses " + responses : "several responses: " + found));
        }
        return found.get(0);
    }
}
