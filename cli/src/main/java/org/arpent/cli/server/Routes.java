package org.arpent.cli.server;

import com.fasterxml.jackson.jr.ob.JSON;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.arpent.CollectedEntity;
import org.arpent.Resolver;
import org.arpent.Trainer;
import org.arpent.cast.Cast;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.report.ResolutionPage;
import org.arpent.cli.task.CastOutput;
import org.arpent.cli.task.ChunkOutput;
import org.arpent.cli.task.EntitiesOutput;
import org.arpent.cli.task.RequestOptions;
import org.arpent.document.KnownEntity;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Format;
import org.arpent.format.Limits;
import org.arpent.format.ResultSchema;
import org.arpent.rewrite.Chunker;
import org.arpent.rewrite.Rewriter;
import org.arpent.rewrite.Rewriting;

/** What each route answers, through the command line's own readers and writers. Thread-safe. */
public final class Routes {
    private enum ResolveTarget {
        JSON,
        HTML,
        CONLLU,
        CONLL2012,
        JSONLINES
    }

    private enum JsonOrText {
        JSON,
        TEXT
    }

    private final CompletableFuture<ServedModels> models;
    private final Limits limits;
    private final Resolving resolving;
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
        this.models = models;
        this.preparations = new Preparations(downloads);
        this.limits = limits;
        this.resolving = new Resolving(models, limits, entities, preparations);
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
                "/v1/entities",
                this::entities,
                "/v1/cast",
                this::cast,
                "/v1/score",
                request -> ScoreRoute.answer(request, limits));
    }

    /** The answer to a health check, given how many threads are still on work whose time has run out. */
    public Response health(int overdue) {
        if (!models.isDone() || models.isCompletedExceptionally()) {
            return Response.error(503, "the models are not loaded yet");
        }
        return Response.json(new JsonObject()
                .with("status", "ok")
                .with("models", models.join().names())
                .with("accurate", models.join().isAccurate())
                .with("overdue", overdue)
                .with("preparing", preparations.underWay())
                .line());
    }

    private Response resolve(Request request) {
        RequestOptions options = Resolving.options(request, "threshold", "mentions", "syntax", "singletons", "decoder");
        ResolveTarget target = options.choice("to", ResolveTarget.class).orElse(ResolveTarget.JSON);
        Results results = new Results();
        if (target == ResolveTarget.HTML) {
            ResolutionPage page = new ResolutionPage();
            UnaryOperator<Resolver> tuning = plain -> options.tune(plain).withReasons(true);
            resolving.run(request, options, tuning, results, (entry, resolution) -> page.add(resolution));
            results.end(() -> results.out().write(page.html()));
            return results.response("text/html");
        }
        CorpusWriter writer = new CorpusWriter(Format.valueOf(target.name()), results.out(), results::warn);
        resolving.run(request, options, options::tune, results, (entry, resolution) -> writer.write(resolution));
        boolean json = target == ResolveTarget.JSON || target == ResolveTarget.JSONLINES;
        return results.response(json ? results.jsonType() : "text/plain");
    }

    private Response rewrite(Request request) {
        RequestOptions options = Resolving.options(request, "threshold", "nominals", "speakers");
        boolean json = isJson(options);
        Rewriter rewriter = options.rewriter();
        Results results = new Results();
        resolving.run(request, options, UnaryOperator.identity(), results, (entry, resolution) -> {
            Rewriting rewriting = rewriter.rewrite(resolution);
            if (json) {
                ResultSchema.write(resolution, rewriting, results.out(), results::warn);
            } else {
                results.out().write(entry.inPlace(rewriting.text()));
            }
        });
        // Markup goes back as plain text, so that a browser never runs a page that a client sent.
        return results.response(json ? results.jsonType() : "text/plain");
    }

    private Response chunk(Request request) {
        RequestOptions options = Resolving.options(request, Chunker.OPTIONS.toArray(String[]::new));
        boolean json = isJson(options);
        Chunker chunker = options.chunker();
        Results results = new Results();
        resolving.run(
                request,
                options,
                UnaryOperator.identity(),
                results,
                (entry, resolution) ->
                        ChunkOutput.write(resolution, chunker.chunk(resolution), json, results.out(), results::warn));
        return results.response(json ? Results.JSON_LINES : "text/plain");
    }

    private static boolean isJson(RequestOptions options) {
        return options.choice("to", JsonOrText.class).orElse(JsonOrText.JSON) == JsonOrText.JSON;
    }

    private Response entities(Request request) {
        RequestOptions options = Resolving.options(request);
        EntitiesOutput target = options.choice("to", EntitiesOutput.class).orElse(EntitiesOutput.JSON);
        Results results = new Results();
        List<CollectedEntity> table = resolving.collect(request, options, results);
        results.end(() -> target.write(table, results.out()));
        return results.response(
                switch (target) {
                    case TEXT -> "text/plain";
                    case CSV -> "text/csv";
                    case JSON -> Results.JSON_LINES;
                });
    }

    private Response cast(Request request) {
        RequestOptions options = Resolving.options(request, "min-mentions");
        CastOutput.Target target = options.choice("to", CastOutput.Target.class).orElse(CastOutput.Target.JSON);
        int minMentions = options.integer("min-mentions", 1, Integer.MAX_VALUE).orElse(1);
        Results results = new Results();
        CastOutput casts = new CastOutput(target, results.out(), results::warn);
        resolving.run(
                request,
                options,
                plain -> plain.withSingletons(true),
                results,
                (entry, resolution) -> casts.add(resolution, Cast.of(resolution).withMinMentions(minMentions)));
        results.end(casts::finish);
        return results.response(
                switch (target) {
                    case TEXT -> "text/plain";
                    case CSV, QUOTATIONS -> "text/csv";
                    case JSON -> results.jsonType();
                    case HTML -> "text/html";
                    case GRAPHML -> "application/graphml+xml";
                });
    }
}
