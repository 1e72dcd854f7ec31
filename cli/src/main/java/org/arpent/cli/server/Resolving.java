package org.arpent.cli.server;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.arpent.CollectedEntity;
import org.arpent.EntityCollector;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cli.task.FlagAdvice;
import org.arpent.cli.task.InputLayers;
import org.arpent.cli.task.RequestOptions;
import org.arpent.cli.task.TextMarkup;
import org.arpent.document.Document;
import org.arpent.document.KnownEntity;
import org.arpent.format.EntityTable;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.format.Limits;

/** What the routes that take documents share: reading a request, choosing its model, and resolving. Thread-safe. */
final class Resolving {
    /**
     * A request, as it was read.
     *
     * @param collection whether its documents are to be added to a table
     * @param table the entities that it brings, in place of the server's
     */
    private record Input(
            ServedModels.Choice choice,
            List<Entry> entries,
            boolean collection,
            Optional<List<KnownEntity>> table,
            List<String> warnings) {}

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
     * Resolves the document of a request, or each row of its table, and presents it.
     *
     * @param tuning gives the resolver the route's own settings
     */
    void run(
            Request request,
            RequestOptions options,
            UnaryOperator<Resolver> tuning,
            Results results,
            Results.Presentation presentation) {
        resolve(read(request, options, false), options, tuning, results, presentation);
    }

    /** The table of a request's documents, of which there may be any number. */
    List<CollectedEntity> collect(Request request, RequestOptions options, Results results) {
        Input input = read(request, options, true);
        EntityCollector collector = new EntityCollector(input.table().orElse(entities));
        resolve(input, options, UnaryOperator.identity(), results, (entry, resolution) -> collector.add(resolution));
        return collector.entities();
    }

    private Input read(Request request, RequestOptions options, boolean collection) {
        ServedModels.Choice choice = models.join().get(options);
        List<String> warnings = new ArrayList<>();
        List<Entry> entries = request.documents(
                options.choice("from", Format.class),
                options.encoding(),
                collection,
                corpus -> options.reading().apply(corpus).withLimits(limits).withWarnings(warnings::add));
        requireEncoders(choice, entries);
        return new Input(choice, entries, collection, RequestEntities.of(options, entries, warnings::add), warnings);
    }

    /** A client has no standard error, so the reader's warnings join the resolver's. */
    private void resolve(
            Input input,
            RequestOptions options,
            UnaryOperator<Resolver> tuning,
            Results results,
            Results.Presentation presentation) {
        ServedModels.Choice choice = input.choice();
        List<Entry> entries = input.entries();
        InputLayers layers = options.layers();
        boolean detectsMarkup = options.flag("detect-markup");
        Resolver resolver = tuning.apply(input.table()
                .map(choice.resolver()::withEntities)
                .orElseGet(() -> bound.computeIfAbsent(
                        choice.name(), name -> choice.resolver().withEntities(entities))));
        input.warnings().forEach(results::warn);
        Set<String> found = new HashSet<>();
        for (int row = 0; row < entries.size(); row++) {
            Workers.stopIfOverdue();
            Entry entry = entries.get(row);
            Document document = RequestEntities.without(entry);
            boolean unmarked = detectsMarkup && entry.format() == Format.JSON;
            Resolution resolution =
                    layers.resolve(resolver, entry, unmarked ? TextMarkup.mark(document, limits) : document);
            List<String> warnings = new ArrayList<>(input.warnings());
            warnings.addAll(resolution.warnings());
            warnings.replaceAll(FlagAdvice::reword);
            found.addAll(resolution.foundNames());
            // The server's table is for all requests together, so each lacks most of its names.
            if (row == entries.size() - 1 && !input.collection()) {
                input.table()
                        .flatMap(table -> EntityTable.absenceWarning(table, found))
                        .ifPresent(warnings::add);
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
}
