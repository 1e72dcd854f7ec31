package org.arpent.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.encoder.Encoders;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.Corpus;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Format;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.support.progress.Progress;
import org.arpent.train.Training;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.CorpusEncoder;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;
import org.jspecify.annotations.Nullable;

/**
 * The library's own training, as steps that go through the cache.
 *
 * @param clusteredWords the most words to put in clusters
 */
record RecipeSteps(Corpora corpora, RecipeCache cache, int clusteredWords, Progress progress) {
    static final long SEED = 1;

    /** The first layers of an encoder. */
    record Layers(EncoderId id, int count) {}

    /** As {@link Annotator#train}. */
    Annotator annotator(String language, List<Annotated> treebank) throws IOException {
        List<Document> trees = Analyses.documents(treebank);
        Path file = cache.file(language + "-syntax.zip", trees, target -> {
            try (FileSystem zip = FileSystems.newFileSystem(target, Map.of("create", "true"))) {
                for (var entry :
                        Annotator.train(trees, SEED, progress).entries().entrySet()) {
                    Files.write(zip.getPath(entry.getKey()), entry.getValue());
                }
            }
        });
        Map<String, byte[]> entries = new HashMap<>();
        try (FileSystem zip = FileSystems.newFileSystem(file);
                Stream<Path> listed = Files.list(zip.getPath("/"))) {
            for (Path entry : listed.toList()) {
                entries.put(entry.getFileName().toString(), Files.readAllBytes(entry));
            }
        }
        return Annotator.read(entries);
    }

    /** As {@link Annotator#jackknife}. */
    List<Document> jackknife(List<Annotated> corpus, List<Annotated> treebank) throws IOException {
        Path file = cache.file("held-out-syntax.conllu", List.of(corpus, treebank), target -> {
            try (Writer out = Files.newBufferedWriter(target)) {
                CorpusWriter writer = new CorpusWriter(Format.CONLLU, out, warning -> {});
                for (Document document :
                        Annotator.jackknife(Analyses.documents(corpus), Analyses.documents(treebank), SEED, progress)) {
                    writer.write(new Annotated(document, List.of()));
                }
            }
        });
        return Corpus.read(file).stream().map(Annotated::document).toList();
    }

    /**
     * As {@link Training#run}.
     *
     * @param name such as {@code en-accurate}; it begins with the language
     * @param encoder null for a fast model
     */
    Path train(String name, TrainingData data, Lexicon lexicon, Analyses analyses, @Nullable Layers encoder)
            throws IOException {
        String language = name.substring(0, 2);
        TrainingOptions options = new TrainingOptions(
                language,
                Ranker.LEARNER,
                List.of(),
                false,
                !analyses.given().isEmpty(),
                SEED,
                PairwiseSettings.DEFAULT);
        List<Object> inputs = List.of(
                List.of(data.corpus(), data.partial(), data.treebank(), data.dev(), data.taught()),
                List.of(lexicon.entries(), lexicon.componentEntries()),
                List.of(analyses.annotator().entries(), analyses.given(), analyses.predicted()),
                Optional.ofNullable(encoder),
                LanguageWeights.inUse(language));
        return cache.file(name + ".arpent", inputs, file -> {
            CorpusEncoder opened = encoder == null
                    ? null
                    : CorpusEncoder.of(Encoders.open(encoder.id(), encoder.count(), progress), Language.of(language));
            write(new Training(data, options, lexicon, analyses, opened, progress).run(), file);
        });
    }

    static void write(Model model, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            ModelFile.write(model, out);
        }
    }

    WordClustering clustering(EncoderId encoder, int layers) {
        return new WordClustering(Encoders.open(encoder, layers, progress), cache, clusteredWords);
    }

    /** The documents as a model will meet them, with predicted tags and trees. */
    static List<Document> parsed(Annotator annotator, List<Annotated> documents) {
        return Analyses.annotate(
                annotator, documents.stream().map(each -> each.document().withoutSyntax()));
    }

    /** A random part, which is the same on every run. */
    static <T> List<T> sample(List<T> all, int size) {
        List<T> shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled, new Random(SEED));
        return shuffled.subList(0, Math.min(size, shuffled.size()));
    }

    @SafeVarargs
    static <T> List<T> join(List<T>... lists) {
        List<T> all = new ArrayList<>();
        for (List<T> list : lists) {
            all.addAll(list);
        }
        return all;
    }
}
