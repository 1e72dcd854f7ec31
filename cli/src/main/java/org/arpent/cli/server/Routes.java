package org.arpent.cli.server;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.Trainer;
import org.arpent.cast.Cast;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.report.ResolutionPage;
import org.arpent.cli.task.AbsentNames;
import org.arpent.cli.task.CastOutput;
import org.arpent.cli.task.ChunkOutput;
import org.arpent.cli.task.FlagAdvice;
import org.arpent.cli.task.InputLayers;
import org.arpent.cli.task.RequestOptions;
import org.arpent.document.KnownEntity;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.format.Limits;
import org.arpent.format.ResultSchema;
import org.arpent.rewrite.Chunker;
import org.arpent.rewrite.Rewriter;
import org.arpent.rewrite.Rewriting;

/** What each route answers, through the command line's own readers and writers. Thread-safe. */
public final class Routes {
    private static final String JSON_LINES = "application/x-ndjson";

    private enum ResolveTarget {
        JSON,
        HTML,
        CONLLU,
        CONLL2012,
        JSONLINES
    }

    private enum RewriteTarget {
        JSON,
        TEXT
    }

    private record Resolved(Entry entry, Resolution resolution, List<KnownEntity> known) {}

    /** Writes what a route answers for one document. */
    @FunctionalInterface
    private interface Answer {
        void write(Resolved document, Writer out) throws IOException;
    }

    private final CompletableFuture<ServedModels> models;
    private final Limits limits;
    private final List<KnownEntity> entities;
    private final Preparations preparations;

    /**
     * @param models which may still be loading; requests wait for them
     * @param limits on each document in a request
     * @param entities for the requests that bring none of their own
     * @param downloads hears of the encoders that requests cause to be fetched
     */
    public Routes(
            CompletableFuture<ServedModels> models,
            Limits limits,
            List<KnownEntity> entities,
            Trainer.Listener downloads) {
        this.entities = entities;
        this.models = models;
        this.preparations = new Preparations(downloads);
        this.limits = limits;
    }

    /** The routes that take a POST, by path. */
    public Map<String, Function<Request, Response>> routes() {
        return Map.of(
                "/v1/resolve",
                this::resolve,
                "/v1/rewrite",
                this::rewrite,
                "/v1/chunk",
                this::chunk,
                "/v1/cast",
                this::cast,
                "/v1/score",
                request -> ScoreRoute.answer(request, limits));
    }

    public Response health() {
        if (!models.isDone() || models.isCompletedExceptionally()) {
            return Response.error(503, "the models are not loaded yet");
        }
        return Response.json(new JsonObject()
                .with("status", "ok")
                .with("models", models.join().names())
                .with("accurate", models.join().isAccurate())
                .line());
    }

    private Response resolve(Request request) {
        RequestOptions options = options(request, "threshold", "mentions", "syntax", "singletons", "decoder");
        ResolveTarget target = options.choice("to", ResolveTarget.class).orElse(ResolveTarget.JSON);
        Resolver resolver = options.tune(resolver(options)).withReasons(target == ResolveTarget.HTML);
        List<Resolved> documents = resolve(request, options, resolver, options.layers());
        if (target == ResolveTarget.HTML) {
            ResolutionPage page = new ResolutionPage();
            documents.forEach(document -> page.add(document.resolution()));
            return Response.html(page.html()).in(language(documents));
        }
        String text = written(out -> {
            CorpusWriter writer = new CorpusWriter(Format.valueOf(target.name()), out, warning -> {});
            for (Resolved document : documents) {
                writer.write(document.resolution());
            }
        });
        boolean json = target == ResolveTarget.JSON || target == ResolveTarget.JSONLINES;
        return new Response(200, json ? jsonType(documents) : "text/plain", text, language(documents));
    }

    /** The options of every route that reads a document, and a route's own. */
    private static RequestOptions options(Request request, String... own) {
        Stream<String> shared =
                Stream.of("model", "accurate", "entities", "from", "text-field", "encoding", "ends", "to");
        return new RequestOptions(
                request.query(), Stream.concat(shared, Stream.of(own)).toArray(String[]::new));
    }

    private static String language(List<Resolved> documents) {
        return documents.stream()
                .map(document -> document.resolution().language())
                .distinct()
                .collect(Collectors.joining(", "));
    }

    /** A table gets a line for each row. */
    private static String jsonType(List<Resolved> documents) {
        boolean table = documents.isEmpty() || documents.get(0).entry().format() == Format.CSV;
        return table ? JSON_LINES : Response.JSON;
    }

    /** A client has no standard error, so the reader's warnings join the resolver's. */
    private List<Resolved> resolve(Request request, RequestOptions options, Resolver resolver, InputLayers layers) {
        List<String> readingWarnings = new ArrayList<>();
        List<Entry> entries = request.documents(
                options.choice("from", Format.class),
                options.encoding(),
                corpus -> options.reading().apply(corpus).withLimits(limits).withWarnings(readingWarnings::add));
        // Before any work, since the request begins afresh if an encoder is not ready.
        entries.forEach(entry -> preparations.requireReady(resolver.withModelFor(entry.document())));
        List<KnownEntity> known =
                RequestEntities.of(options, entries, readingWarnings::add).orElse(entities);
        Resolver bound = resolver.withEntities(known);
        AbsentNames absent = new AbsentNames();
        List<Resolved> documents = new ArrayList<>();
        for (Entry entry : entries) {
            Resolution resolution = layers.resolve(bound, entry, RequestEntities.without(entry));
            List<String> warnings = new ArrayList<>(readingWarnings);
            warnings.addAll(resolution.warnings());
            warnings.replaceAll(FlagAdvice::reword);
            absent.add(resolution);
            if (documents.size() == entries.size() - 1) {
                absent.warning().ifPresent(warnings::add);
            }
            documents.add(new Resolved(entry, resolution.withWarnings(warnings), known));
        }
        return documents;
    }

    private Response rewrite(Request request) {
        RequestOptions options = options(request, "threshold", "nominals", "speakers");
        RewriteTarget target = options.choice("to", RewriteTarget.class).orElse(RewriteTarget.JSON);
        Rewriter rewriter = options.rewriter();
        List<Resolved> documents = resolve(request, options, resolver(options), InputLayers.USUAL);
        String text = written(documents, (document, out) -> {
            Rewriting rewriting = rewriter.rewrite(document.resolution());
            if (target == RewriteTarget.TEXT) {
                out.write(document.entry().inPlace(rewriting.text()));
            } else {
                ResultSchema.write(document.resolution(), rewriting, out);
            }
        });
        // Markup goes back as plain text, so that a browser never runs a page that a client sent.
        String type = target == RewriteTarget.TEXT ? "text/plain" : jsonType(documents);
        return new Response(200, type, text, language(documents));
    }

    private Response chunk(Request request) {
        RequestOptions options = options(request, "threshold", "size", "overlap", "speakers");
        boolean json = options.choice("to", RewriteTarget.class).orElse(RewriteTarget.JSON) == RewriteTarget.JSON;
        Chunker chunker = options.chunker();
        List<Resolved> documents = resolve(request, options, resolver(options), InputLayers.USUAL);
        String text = written(documents, (document, out) -> {
            Resolution resolution = document.resolution();
            ChunkOutput.write(resolution, chunker.chunk(resolution), json, out, warning -> {});
        });
        return new Response(200, json ? JSON_LINES : "text/plain", text, language(documents));
    }

    private Response cast(Request request) {
        RequestOptions options = options(request, "min-mentions");
        CastOutput.Target target = options.choice("to", CastOutput.Target.class).orElse(CastOutput.Target.JSON);
        int minMentions = options.integer("min-mentions", 1, Integer.MAX_VALUE).orElse(1);
        List<Resolved> documents = resolve(request, options, resolver(options).withSingletons(true), InputLayers.USUAL);
        String text = written(out -> {
            CastOutput casts = new CastOutput(target, out, warning -> {});
            for (Resolved document : documents) {
                Cast cast = Cast.of(document.resolution(), document.known());
                casts.add(document.resolution(), cast.withMinMentions(minMentions));
            }
            casts.finish();
        });
        String type =
                switch (target) {
                    case TEXT -> "text/plain";
                    case CSV -> "text/csv";
                    case JSON -> jsonType(documents);
                    case HTML -> "text/html";
                    case GRAPHML -> "application/graphml+xml";
                };
        return new Response(200, type, text, language(documents));
    }

    private static String written(List<Resolved> documents, Answer answer) {
        return written(out -> {
            for (Resolved document : documents) {
                answer.write(document, out);
            }
        });
    }

    private static String written(OutputOption.Content content) {
        StringWriter text = new StringWriter();
        try {
            content.writeTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private Resolver resolver(RequestOptions options) {
        return models.join().get(options);
    }
}
