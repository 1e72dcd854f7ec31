package org.arpent.compatibility;

import static org.arpent.compatibility.StoredModelsTest.RESOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arpent.Learner;
import org.arpent.Trainer;
import org.arpent.document.Annotated;
import org.arpent.document.Word;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Format;
import org.arpent.language.Endings;
import org.arpent.language.HashedWordTable;
import org.arpent.language.Lexicon;
import org.arpent.language.WordClusters;
import org.arpent.learn.Hash;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.support.progress.Progress;
import org.arpent.train.Training;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.TrainingData;
import org.arpent.train.data.TrainingOptions;
import org.junit.jupiter.api.Test;

/** Stores this version's small models for {@link StoredModelsTest}. It runs only when named: see docs/compatibility.md. */
class StoreModels {
    @Test
    void storeOneForEachLearnerAndOneWithEveryComponent() throws IOException {
        Path folder = StoredModelsTest.STORE.resolve(System.getProperty("arpent.version"));
        assertThat(folder)
                .as("what a release has stored is never written again")
                .doesNotExist();
        String script = Files.readString(RESOURCES.resolve("script.txt"));
        // Two short passages to learn from, and one to calibrate on, keep the models small.
        List<Annotated> corpus = Stream.of(script.split("\n\n"))
                .limit(3)
                .map(part -> new Script(part).annotated())
                .toList();
        Annotated text = new Script(script).annotated();
        List<Word> words = text.document().words();
        try (Writer out =
                Files.newBufferedWriter(Files.createDirectories(folder).resolve(StoredModelsTest.TEXT))) {
            new CorpusWriter(Format.CONLLU, out, System.err::println).write(text);
        }
        for (Learner learner : Learner.values()) {
            Path file = folder.resolve(learner.name().toLowerCase(Locale.ROOT) + ".arpent");
            try (OutputStream out = Files.newOutputStream(file)) {
                Trainer.of(corpus.subList(0, 2))
                        .withDev(corpus.subList(2, 3))
                        .withLanguage("en")
                        .withLearner(learner)
                        .train()
                        .save(out);
            }
            Model model = ModelFile.read(file);
            store(withLexicon(model, only(words, model.lexicon())), file);
        }
        store(withEveryComponent(corpus, words), folder.resolve("components.arpent"));
    }

    private static void store(Model model, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            ModelFile.write(model, out);
        }
        Files.write(StoredModelsTest.answers(file), Answers.of(file, StoredModelsTest.text(file)));
    }

    /** All that a model file can hold but an encoder: clusters and stems. */
    private static Model withEveryComponent(List<Annotated> corpus, List<Word> words) {
        Model bundled = Bundled.of("en").orElseThrow();
        Lexicon lexicon = only(words, bundled.lexicon())
                .with(only(words, bundled.lexicon().clusters()))
                .with(new Endings(Set.of("s", "es")));
        TrainingData data =
                new TrainingData(corpus.subList(0, 2), corpus.subList(2, 3), List.of(), List.of(), List.of());
        TrainingOptions options =
                new TrainingOptions("en", Ranker.LEARNER, List.of(), false, true, 1, PairwiseSettings.DEFAULT);
        Analyses analyses = Analyses.of(data, options, Optional.empty(), Progress.NONE);
        return new Training(data, options, lexicon, analyses, null, Progress.NONE).run();
    }

    /** The lexicon that the bundled model lends weighs a megabyte. */
    private static Lexicon only(List<Word> words, Lexicon whole) {
        return new Lexicon(
                whole.words(),
                only(words, whole.givenNames()),
                only(words, whole.familyNames()),
                only(words, whole.nouns()),
                only(words, whole.nounGenders()),
                only(words, whole.verbs()),
                whole.taxonomy());
    }

    private static WordClusters only(List<Word> words, WordClusters whole) {
        List<WordClusters.Entry> entries = new ArrayList<>();
        for (Word word : words) {
            for (boolean name : new boolean[] {false, true}) {
                int row = whole.find(Hash.of(Lexicon.key(word.form())), name);
                if (row >= 0) {
                    entries.add(new WordClusters.Entry(
                            word.form(), name, whole.broad(row), whole.fine(row), whole.signature(row)));
                }
            }
        }
        return WordClusters.of(entries);
    }

    private static Model withLexicon(Model model, Lexicon lexicon) {
        return new Model(
                model.language(),
                model.singletons(),
                lexicon,
                model.annotator(),
                model.encoder(),
                model.detector(),
                model.links(),
                model.decoder(),
                model.calibration(),
                model.card());
    }

    private static HashedWordTable only(List<Word> words, HashedWordTable table) {
        Map<String, int[]> entries = new HashMap<>();
        words.stream()
                .flatMap(word -> Stream.of(word.form(), word.lemma()))
                .map(Lexicon::key)
                .forEach(key -> entries.put(key, table.get(Hash.of(key))));
        entries.values().removeIf(values -> values.length == 0);
        return HashedWordTable.of(entries);
    }
}
