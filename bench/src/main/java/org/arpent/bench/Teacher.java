package org.arpent.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Format;
import org.arpent.support.io.Json;

/**
 * An accurate model that labels texts for a fast one to learn from. Its answers are cached in batches, as the JSON
 * that the command line would print.
 *
 * @param model its file
 * @param annotator the parser of the model that learns
 */
record Teacher(Path model, String language, Annotator annotator, RecipeCache cache) {
    private static final int BATCH = 500;

    /** Labels the documents' raw texts. Their own chains, if any, correct the teacher as in {@link TeacherLabels}. */
    List<Annotated> fromText(List<Annotated> keys) throws IOException {
        return label(keys, document -> Document.of(document.id(), document.text()));
    }

    /** The same over the documents' own words and sentences. */
    List<Annotated> fromWords(List<Annotated> keys) throws IOException {
        return label(keys, Document::withoutSyntax);
    }

    private List<Annotated> label(List<Annotated> keys, UnaryOperator<Document> given) throws IOException {
        List<Document> documents =
                keys.stream().map(Annotated::document).map(given).toList();
        List<Json> answers = answers(documents);
        return IntStream.range(0, keys.size())
                .parallel()
                .mapToObj(i -> TeacherLabels.of(
                        annotator.annotate(documents.get(i), warning -> {}), answers.get(i), keys.get(i)))
                .toList();
    }

    private List<Json> answers(List<Document> documents) throws IOException {
        List<Json> answers = new ArrayList<>();
        for (int from = 0; from < documents.size(); from += BATCH) {
            List<Document> batch = documents.subList(from, Math.min(documents.size(), from + BATCH));
            List<Object> inputs = List.of(model, LanguageWeights.inUse(language), batch);
            for (String line :
                    Files.readAllLines(cache.file(language + "-labels.jsonl", inputs, file -> resolve(batch, file)))) {
                answers.add(Json.parse(line.getBytes(UTF_8)));
            }
        }
        return answers;
    }

    private void resolve(List<Document> batch, Path file) throws IOException {
        Resolver resolver = Resolver.load(model).withSingletons(true);
        try (Writer out = Files.newBufferedWriter(file)) {
            CorpusWriter writer = new CorpusWriter(Format.JSON, out, warning -> {});
            for (Resolution resolution :
                    batch.parallelStream().map(resolver::resolve).toList()) {
                writer.write(resolution);
            }
        }
    }
}
