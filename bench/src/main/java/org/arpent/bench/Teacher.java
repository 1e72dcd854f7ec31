package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.syntax.Annotator;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.language.Language;
import org.arpent.model.Model;
import org.arpent.model.ModelFile;
import org.arpent.resolution.EntityFinder;
import org.arpent.support.io.Json;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.Analyses;
import org.arpent.train.data.CorpusEncoder;

/**
 * Accurate models that label texts for a weaker one to learn from. Their answers are cached in batches.
 *
 * @param models their files, the best first. The others only tell which of its links are in doubt
 * @param annotator the parser of the model that learns
 */
record Teacher(List<Path> models, String language, Annotator annotator, RecipeCache cache) {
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
        List<Document> parsed = Analyses.annotate(
                annotator, keys.stream().map(Annotated::document).map(given));
        List<List<List<ModelMention>>> answers = new ArrayList<>();
        for (Path model : models) {
            answers.add(answers(model, parsed));
        }
        return IntStream.range(0, keys.size())
                .parallel()
                .mapToObj(i -> TeacherLabels.of(
                        parsed.get(i),
                        answers.stream().map(ofModel -> ofModel.get(i)).toList(),
                        keys.get(i)))
                .toList();
    }

    private List<List<ModelMention>> answers(Path model, List<Document> parsed) throws IOException {
        List<List<ModelMention>> answers = new ArrayList<>();
        for (int from = 0; from < parsed.size(); from += BATCH) {
            List<Document> batch = parsed.subList(from, Math.min(parsed.size(), from + BATCH));
            List<Object> inputs = List.of(model, LanguageWeights.inUse(language), batch);
            Path file = cache.file(
                    language + "-labels.json", inputs, target -> resolve(ModelFile.read(model), batch, target));
            answers.addAll(Json.parse(Files.readAllBytes(file)).list(answer -> answer.list(ModelMention::read)));
        }
        return answers;
    }

    /** It reads the encodings that training keeps, since many texts serve both. */
    private static void resolve(Model model, List<Document> batch, Path file) throws IOException {
        Optional<CorpusEncoder> encoder =
                Optional.ofNullable(model.encoder()).map(settings -> CorpusEncoder.of(settings, Progress.NONE));
        EntityFinder finder = new EntityFinder(model.links(), model.calibration());
        Files.write(
                file,
                Json.toBytes(batch.parallelStream()
                        .map(parsed -> new AnalysedText(
                                parsed,
                                Language.of(model.language()),
                                model.lexicon(),
                                encoder.map(each -> each.encode(parsed)).orElse(null)))
                        .map(text -> finder.find(model.detector().detect(text), warning -> {}))
                        .map(found -> ModelMention.all(found, model.calibration()).stream()
                                .map(ModelMention::toJson)
                                .toList())
                        .toList()));
    }
}
