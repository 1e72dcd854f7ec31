package org.arpent.cli.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.arpent.EntityCollector;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cast.Cast;
import org.arpent.cli.option.BootstrapOptions;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.task.AgreementTask;
import org.arpent.cli.task.EntitiesOutput;
import org.arpent.cli.task.FlagAdvice;
import org.arpent.cli.task.RequestOptions;
import org.arpent.cli.task.ScoreRequest;
import org.arpent.cli.task.ScoringKey;
import org.arpent.document.KnownEntity;
import org.arpent.evaluate.Comparison;
import org.arpent.format.CastSchema;
import org.arpent.format.Corpus;
import org.arpent.format.CorpusWriter;
import org.arpent.format.EntityTable;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.format.ResultSchema;
import org.arpent.rewrite.Chunk;
import org.arpent.rewrite.Chunker;
import org.arpent.rewrite.Rewriter;

/** A command with its options, ready for any number of documents. Its results are the command's JSON. Thread-safe. */
final class PipeTask {
    /** Writes the result for one request, and adds to its warnings. Returns any warning about absent names. */
    @FunctionalInterface
    private interface Work {
        Optional<String> write(PipeDocument request, Writer out, List<String> warnings) throws IOException;
    }

    /** Writes what a command makes of a resolved document. */
    @FunctionalInterface
    private interface Presentation {
        void write(Resolution resolution, Writer out) throws IOException;
    }

    private final RequestOptions options;
    private final PipeReader reader;
    private final List<String> tableWarnings = new ArrayList<>();
    private final List<KnownEntity> known;
    private final Work work;

    PipeTask(RequestOptions options, PipeModels models) {
        this.options = options;
        this.reader = new PipeReader(options);
        this.known = options.text("entities-file")
                .map(path -> EntityTable.read(Path.of(path), reader.limits(), tableWarnings::add))
                .or(() -> options.text("entities").map(table -> EntityTable.parse(table, tableWarnings::add)))
                .orElse(List.of());
        String command = options.text("command").orElse("");
        this.work = switch (command) {
            case "resolve" ->
                resolving(
                        options.tune(models.get(options)),
                        (resolution, out) -> new CorpusWriter(Format.JSON, out, warning -> {}).write(resolution));
            case "rewrite" -> resolving(models.get(options), rewriting(options.rewriter()));
            case "chunk" -> resolving(models.get(options), chunks(options.chunker()));
            case "cast" -> resolving(options.tune(models.get(options)).withSingletons(true), cast());
            case "summary" ->
                resolving(models.get(options), (resolution, out) -> out.write(EntityCollector.summary(resolution)));
            case "entities" -> this::collect;
            case "score" -> scoring();
            case "agree" -> agreement();
            default -> throw new IllegalArgumentException("'" + command + "' is not a command");
        };
    }

    /** A JSON object, on one line. */
    String answer(PipeDocument request) throws IOException {
        StringWriter result = new StringWriter();
        List<String> warnings = new ArrayList<>(tableWarnings);
        Optional<String> absent = work.write(request, result, warnings);
        warnings.replaceAll(FlagAdvice::reword);
        // JSON has line ends only between its values.
        String answer = "{\"result\":" + result.toString().replace("\n", "");
        if (warnings.isEmpty() && absent.isEmpty()) {
            return answer + "}";
        }
        JsonObject remarks = new JsonObject().with("warnings", warnings).with("absent", absent);
        return answer + "," + remarks.line().strip().substring(1);
    }

    private Work resolving(Resolver plain, Presentation presentation) {
        Resolver resolver = known.isEmpty() ? plain : plain.withEntities(known);
        return (request, out, warnings) -> {
            Resolution resolution = reader.resolve(resolver, request, warnings::add);
            warnings.addAll(resolution.warnings());
            presentation.write(resolution, out);
            // Of a stream's documents, each lacks most names.
            return request.position() < 0 ? EntityTable.absenceWarning(resolution.absentNames()) : Optional.empty();
        };
    }

    private static Presentation rewriting(Rewriter rewriter) {
        return (resolution, out) -> ResultSchema.write(resolution, rewriter.rewrite(resolution), out);
    }

    private static Presentation chunks(Chunker chunker) {
        return (resolution, out) -> {
            List<String> pieces = new ArrayList<>();
            for (Chunk chunk : chunker.chunk(resolution)) {
                pieces.add(JsonObject.of(ResultSchema.values(resolution, chunk)).line());
            }
            out.append('[').append(String.join(",", pieces)).append(']');
        };
    }

    /** Python keeps none of the input's other fields, so that one is replaced needs no warning. */
    private Presentation cast() {
        int fewest = options.integer("min-mentions", 1, Integer.MAX_VALUE).orElse(1);
        return (resolution, out) ->
                CastSchema.write(resolution, Cast.of(resolution).withMinMentions(fewest), out, replaced -> {});
    }

    /** The request has a summary on each line. The client keeps them, so that a restart of Java loses none. */
    private Optional<String> collect(PipeDocument request, Writer out, List<String> warnings) throws IOException {
        EntityCollector collector = new EntityCollector(known);
        request.text().lines().forEach(collector::addSummary);
        out.append(collector.entities().stream()
                .map(row -> EntitiesOutput.json(row).line())
                .collect(Collectors.joining(",", "[", "]")));
        return Optional.empty();
    }

    /** A request has each of its corpora as a content under its name, or as a path under the name and "-file". */
    private Corpus corpus(Map<String, String> request, String name) {
        String content = request.get(name);
        return content != null
                ? reader.content(content.getBytes(UTF_8), name)
                : reader.file(request.getOrDefault(name + "-file", ""));
    }

    /** The annotators of a request are numbered from 1. */
    private Work agreement() {
        ScoringKey.Chosen chosen = options.scoring();
        Comparison bootstrap = new Comparison(
                options.integer("rounds", 1, BootstrapOptions.MOST_ROUNDS).orElse(AgreementTask.ROUNDS),
                options.probability("confidence").orElse(0.95),
                options.integer("seed", 0, Integer.MAX_VALUE).orElse(1));
        return (request, out, warnings) -> {
            Map<String, String> annotators = PipeDocument.strings(request.body());
            List<String> names = new ArrayList<>();
            List<List<Entry>> corpora = new ArrayList<>();
            for (int number = 1; number <= annotators.size(); number++) {
                names.add(annotators.getOrDefault(number + "-file", Integer.toString(number)));
                corpora.add(corpus(annotators, Integer.toString(number))
                        .withWarnings(warnings::add)
                        .entries());
            }
            out.write(AgreementTask.run(names, corpora, chosen, bootstrap, warnings::add)
                    .json()
                    .line());
            return Optional.empty();
        };
    }

    private Work scoring() {
        // A bad value is to be blamed on its option, and not on a document.
        options.scoring();
        options.flag("per-document");
        return (request, out, warnings) -> {
            Map<String, String> sides = PipeDocument.strings(request.body());
            JsonObject scores = ScoreRequest.scores(options, name -> corpus(sides, name), warnings::add);
            out.write(scores.line());
            return Optional.empty();
        };
    }
}
