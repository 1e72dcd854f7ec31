package org.arpent.compatibility;

import static org.arpent.compatibility.StoredModelsTest.RESOURCES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.arpent.Learner;
import org.arpent.Trainer;
import org.arpent.document.Annotated;
import org.arpent.document.Word;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Format;
import org.arpent.learn.Hash;
import org.arpent.lexicon.HashedWordTable;
import org.arpent.lexicon.Lexicon;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.junit.jupiter.api.Test;

/** Stores this version's small models for {@link StoredModelsTest}. It runs only when named: see docs/compatibility.md. */
class StoreModels {
    @Test
    void storeOneForEachLearner() throws IOException {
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
            Model small = withLexiconOf(words, ModelFile.read(file));
            try (OutputStream out = Files.newOutputStream(file)) {
                ModelFile.write(small, out);
            }
            Files.write(StoredModelsTest.answers(file), Answers.of(file, StoredModelsTest.text(file)));
        }
    }

    /** The lexicon that the bundled model lends weighs a megabyte. */
    private static Model withLexiconOf(List<Word> words, Model model) {
        Lexicon whole = model.lexicon();
        Lexicon part = new Lexicon(
                whole.words(),
                only(words, whole.givenNames()),
                only(words, whole.familyNames()),
                only(words, whole.nouns()),
                only(words, whole.nounGenders()),
                only(words, whole.verbs()),
                whole.taxonomy());
        return new Model(
                model.language(),
                model.singletons(),
                model.rules(),
                part,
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
