package org.arpent.cli.server;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.arpent.Decoder;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.Trainer;
import org.arpent.cli.option.OutputOption;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.report.ResolutionPage;
import org.arpent.cli.task.ChunkOutput;
import org.arpent.cli.task.FlagAdvice;
import org.arpent.cli.task.InputLayers;
import org.arpent.cli.task.LayerSource;
import org.arpent.evaluate.Settings.Singletons;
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

    private final CompletableFuture<ServedModels> models;
    private final Limits limits;
    private final Preparations preparations;

    /**
     * @param models which may still be loading; requests wait for them
     * @param limits on each document in a request
     * @param downloads hears of the encoders that requests cause to be fetched
     */
    public Routes(CompletableFuture<ServedModels> models, Limits limits, Trainer.Listener downloads) {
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
        RequestOptions options = new RequestOptions(
                request.query(),
                "model",
                "accurate",
                "mentions",
                "syntax",
                "singletons",
                "decoder",
                "threshold",
                "from",
                "to");
        ResolveTarget target = options.choice("to", ResolveTarget.class).orElse(ResolveTarget.JSON);
        Resolver resolver = resolver(options).withReasons(target == ResolveTarget.HTML);
        resolver = options.probability("threshold").map(resolver::withThreshold).orElse(resolver);
        resolver = options.choice("decoder", Decoder.class)
                .map(resolver::withDecoder)
                .orElse(resolver);
        resolver = options.choice("singletons", Singletons.class)
                .map(Singletons.KEEP::equals)
                .map(resolver::withSingletons)
                .orElse(resolver);
        InputLayers layers = new InputLayers(
                options.choice("mentions", LayerSource.class).orElse(InputLayers.USUAL.mentions()),
                options.choice("syntax", LayerSource.class).orElse(InputLayers.USUAL.syntax()));
        Resolution resolution = resolve(request, options, resolver, layers);
        if (target == ResolveTarget.HTML) {
            ResolutionPage page = new ResolutionPage();
            page.add(resolution);
            return Response.html(page.html()).in(resolution.language());
        }
        String text =
                written(out -> new CorpusWriter(Format.valueOf(target.name()), out, warning -> {}).write(resolution));
        boolean json = target == ResolveTarget.JSON || target == ResolveTarget.JSONLINES;
        return new Response(200, json ? Response.JSON : "text/plain", text, resolution.language());
    }

    /** A client has no standard error, so the reader's warnings join the resolver's. */
    private Resolution resolve(Request request, RequestOptions options, Resolver resolver, InputLayers layers) {
        List<String> warnings = new ArrayList<>();
        Entry entry = request.document(
                options.choice("from", Format.class),
                corpus -> corpus.withLimits(limits).withWarnings(warnings::add));
        Resolver chosen = resolver.withModelFor(entry.document());
        preparations.requireReady(chosen);
        Resolution resolution = layers.resolve(chosen, entry);
        warnings.addAll(resolution.warnings());
        warnings.replaceAll(FlagAdvice::reword);
        return resolution.withWarnings(warnings);
    }

    private Response rewrite(Request request) {
        RequestOptions options = new RequestOptions(
                request.query(), "model", "accurate", "threshold", "nominals", "speakers", "from", "to");
        RewriteTarget target = options.choice("to", RewriteTarget.class).orElse(RewriteTarget.JSON);
        Rewriter rewriter = Rewriter.DEFAULT
                .withThreshold(options.probability("threshold").orElse(Rewriting.DEFAULT_THRESHOLD))
                .withNominals(options.flag("nominals"))
                .withSpeakers(options.flag("speakers"));
        Resolution resolution = resolve(request, options, resolver(options), InputLayers.USUAL);
        Rewriting rewriting = rewriter.rewrite(resolution);
        Response response = target == RewriteTarget.TEXT
                ? new Response(200, "text/plain", rewriting.text())
                : Response.json(written(out -> ResultSchema.write(resolution, rewriting, out)));
        return response.in(resolution.language());
    }

    private Response chunk(Request request) {
        RequestOptions options = new RequestOptions(
                request.query(), "model", "accurate", "size", "overlap", "threshold", "speakers", "from", "to");
        boolean json = options.choice("to", RewriteTarget.class).orElse(RewriteTarget.JSON) == RewriteTarget.JSON;
        int size = options.integer("size", 1, Integer.MAX_VALUE).orElse(Chunker.DEFAULT_SIZE);
        Chunker chunker = Chunker.DEFAULT
                .withSize(size, options.integer("overlap", 0, size / 2).orElse(0))
                .withThreshold(options.probability("threshold").orElse(Chunker.DEFAULT_THRESHOLD))
                .withSpeakers(options.flag("speakers"));
        Resolution resolution = resolve(request, options, resolver(options), InputLayers.USUAL);
        String text = written(out -> ChunkOutput.write(resolution, chunker.chunk(resolution), json, out));
        return new Response(200, json ? "application/x-ndjson" : "text/plain", text, resolution.language());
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
