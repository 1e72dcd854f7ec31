package org.arpent.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.CacheFolder;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Word;
import org.arpent.format.Corpus;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Format;
import org.arpent.support.progress.Progress;

/**
 * Keeps the slow steps of a recipe on disk, so that a second run, or one that was interrupted, skips them. A file is
 * named by its step and the documents that went into it, and appears whole or not at all. The name does not cover the
 * code, so delete the folder after a change to the parser or to an accurate model.
 */
record RecipeCache(Path folder) {
    /** Writes the result of a step to a file that does not exist yet. */
    @FunctionalInterface
    interface Step {
        void write(Path file) throws IOException;
    }

    static RecipeCache standard() {
        return new RecipeCache(CacheFolder.path().resolve("recipes"));
    }

    /** The file that holds a step's result, which is made first if need be. */
    Path file(String name, List<Document> inputs, Step step) throws IOException {
        Path file = Files.createDirectories(folder).resolve(digest(inputs) + "-" + name);
        if (!Files.exists(file)) {
            Path unfinished = folder.resolve(file.getFileName() + ".part");
            Files.deleteIfExists(unfinished);
            step.write(unfinished);
            Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }

    /** As {@link Annotator#train}. */
    Annotator annotator(List<Document> treebank, long seed, Progress progress) throws IOException {
        Path file = file("annotator-" + seed + ".zip", treebank, target -> {
            try (FileSystem zip = FileSystems.newFileSystem(target, Map.of("create", "true"))) {
                for (var entry :
                        Annotator.train(treebank, seed, progress).entries().entrySet()) {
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
    List<Document> jackknife(List<Document> documents, List<Document> others, long seed, Progress progress)
            throws IOException {
        List<Document> inputs =
                Stream.concat(documents.stream(), others.stream()).toList();
        Path file = file("jackknife-" + seed + ".conllu", inputs, target -> {
            try (Writer out = Files.newBufferedWriter(target)) {
                CorpusWriter writer = new CorpusWriter(Format.CONLLU, out, warning -> {});
                for (Document document : Annotator.jackknife(documents, others, seed, progress)) {
                    writer.write(new Annotated(document, List.of()));
                }
            }
        });
        return Corpus.read(file).stream().map(Annotated::document).toList();
    }

    private static UUID digest(List<Document> documents) {
        StringBuilder content = new StringBuilder();
        for (Document document : documents) {
            content.append(document.text()).append('\n');
            for (Word word : document.words()) {
                content.append(String.join("\t", word.form(), word.lemma(), word.upos(), word.feats(), word.deprel()));
                content.append(word.head()).append('\n');
            }
        }
        return UUID.nameUUIDFromBytes(content.toString().getBytes(UTF_8));
    }
}
