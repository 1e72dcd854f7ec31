package org.arpent.cli.server;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.format.EntityTable;
import java.util.HashSet;
import java.util.Set;
import org.arpent.cli.task.FlagAdvice;
import org.arpent.cli.task.InputLayers;
import org.arpent.cli.task.RequestOptions;
import org.arpent.cli.task.TextMarkup;
import org.arpent.document.Document;
import org.arpent.document.KnownEntity;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.format.Limits;

/** What the routes that take documents share: reading a request, choosing its model, and resolving. Thread-safe. */
final class Resolving {
    private final CompletableFuture<ServedModels> models;
    private final Limits limits;
    private final List<KnownEntity> entities;
    private final Preparations preparations;

    /** Each choice of a model with the server's table, by its name. A large table takes long to index. */
    private final Map<String, Resolver> bound = new ConcurrentHashMap<>();

    Resolving(
            CompletableFuture<ServedModels> models,
            Limits limits,
            List<KnownEntity> entities,
            Preparations preparations) {
        this.models = models;
        this.limits = limits;
        this.entities = entities;
        this.preparations = preparations;
    }

    /** The options of every route that reads a document, and a route's own. */
    static RequestOptions options(Request request, String... own) {
        Stream<String> shared = Stream.of(
                "model", "accurate", "entities", "from", "detect-markup", "text-field", "encoding", "ends", "to");
        return new RequestOptions(
                request.query(), Stream.concat(shared, Stream.of(own)).toArray(String[]::new));
    }

    /**
     * Resolves each document of a request, and presents it. A client has no standard error, so the reader's warnings
     * join the resolver's.
     *
     * @param tuning gives the resolver the route's own settings
     */
    void run(
            Request request,
            RequestOptions options,
            UnaryOperator<Resolver> tuning,
            Results results,
            Results.Presentation presentation) {
        ServedModels.Choice choice = models.join().get(options);
        InputLayers layers = options.layers();
        boolean detectsMarkup = options.flag("detect-markup");
        List<String> readingWarnings = new ArrayList<>();
        List<Entry> entries = request.documents(
                options.choice("from", Format.class),
                options.encoding(),
                corpus -> options.reading().apply(corpus).withLimits(limits).withWarnings(readingWarnings::add));
        requireEncoders(choice, entries);
        Optional<List<KnownEntity>> own = RequestEntities.of(options, entries, readingWarnings::add);
        Resolver resolver = tuning.apply(own.map(choice.resolver()::withEntities)
                .orElseGet(() -> bound.computeIfAbsent(
                        choice.name(), name -> choice.resolver().withEntities(entities))));
        readingWarnings.forEach(results::warn);
        Set<String> found = new HashSet<>();
        for (int row = 0; row < entries.size(); row++) {
            Workers.stopIfOverdue();
            Entry entry = entries.get(row);
            Document document = RequestEntities.without(entry);
            boolean unmarked = detectsMarkup && entry.format() == Format.JSON;
            Resolution resolution = layers.resolve(resolver, entry, unmarked ? withMarkup(document) : document);
            List<String> warnings = new ArrayList<>(readingWarnings);
            warnings.addAll(resolution.warnings());
            warnings.replaceAll(FlagAdvice::reword);
            found.addAll(resolution.foundNames());
            // The server's table is for all requests together, so each lacks most of its names.
            if (row == entries.size() - 1) {
                own.flatMap(table -> EntityTable.absenceWarning(table, found)).ifPresent(warnings::add);
            }
            results.add(entry, resolution.withWarnings(warnings), choice, presentation);
        }
    }

    /** Comes before any work, since the request begins afresh if an encoder is not ready. */
    private void requireEncoders(ServedModels.Choice choice, List<Entry> entries) {
        for (Entry entry : choice.isAccurate() ? entries : List.<Entry>of()) {
            Workers.stopIfOverdue();
            preparations.requireReady(choice.resolver().withModelFor(entry.document()));
        }
    }

    /** A raw text with the markup that it seems to have, unless it names its own. */
    private Document withMarkup(Document document) {
        if (!document.turns().isEmpty() || !document.sentences().isEmpty()) {
            return document;
        }
        Document marked = TextMarkup.of(document.text(), limits).document(document.id(), document.text());
        Map<String, String> attributes = new LinkedHashMap<>(marked.attributes());
        attributes.putAll(document.attributes());
        return new Document(document.id(), document.text(), document.genre(), marked.turns(), List.of(), attributes);
    }
}
