package org.arpent.cli.option;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cli.output.Terminal;
import org.arpent.document.KnownEntity;
import org.arpent.format.EntityTable;
import org.arpent.format.Entry;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the commands that resolve documents share, as a mixin: the model, the known entities, the threads and the inputs. */
public final class BatchResolver {
    private static final int MOST_THREADS = 1000;

    @Mixin
    private Terminal terminal;

    @Mixin
    private ModelOptions model;

    @Mixin
    private EntitiesOption known;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads that work at once; the output is the same. Default: one for each processor.")
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);

    @Mixin
    private CorpusRun batch;

    public Resolver resolver() {
        OptionRanges.require("--threads", threads, 1, MOST_THREADS);
        return model.resolver().withEntities(entities());
    }

    public List<KnownEntity> entities() {
        return known.entities(batch.limits());
    }

    public CorpusRun batch() {
        return batch;
    }

    /** Does the work on each document, and gives the warnings of its resolution before its result is written. */
    public <T> void run(Function<Entry, T> work, Function<T, Resolution> resolutionOf, CorpusRun.Sink<T> sink) {
        Set<String> found = new HashSet<>();
        runOnPart(work, resolutionOf, result -> {
            found.addAll(resolutionOf.apply(result).foundNames());
            sink.accept(result);
        });
        EntityTable.absenceWarning(entities(), found).ifPresent(known::warn);
    }

    /** The same on what may be a part of the table's collection, so with no warning of the names that do not occur. */
    public <T> void runOnPart(Function<Entry, T> work, Function<T, Resolution> resolutionOf, CorpusRun.Sink<T> sink) {
        batch.run(batch.corpus().withPlainTexts(), threads, work, result -> {
            Resolution resolution = resolutionOf.apply(result);
            resolution
                    .warnings()
                    .forEach(warning -> terminal.warn(resolution.document().id() + ": " + warning));
            sink.accept(result);
        });
    }
}
