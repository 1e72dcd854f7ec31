package org.arpent.bench.speed;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.arpent.format.Corpus;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Format;
import org.arpent.format.prose.Prose;
import org.arpent.support.io.Json;

/**
 * Some texts, in memory and in the files that the interfaces read.
 *
 * @param model the name of the bundled model that reads them
 * @param calls how often a job is repeated, so that it takes long enough to be timed
 */
record TimedInput(String name, String model, List<String> texts, int calls, Path folder) {
    private static final int DOCUMENTS = 5000;
    private static final int SENTENCE_CALLS = 2000;
    private static final int SHORTEST = 300;
    private static final int LONGEST = 900;
    private static final double RESPONSE_THRESHOLD = 0.7;

    private static final Map<String, String> SENTENCES = Map.of(
            "en", "When Nadia Petrova sold her kayak to the club, its members thanked her for it.",
            "fr", "Quand Nadia Petrova a vendu son kayak au club, ses membres l'en ont remerciée.");
    private static final Map<String, String> NOVELS =
            Map.of("en", "2005_piccadilly_jim.txt", "fr", "FRA03003_Ohnet.xml");

    /** A sentence, short documents and a novel. The documents are paragraphs of the language's raw novels. */
    static List<TimedInput> all(Path data, String model, double scale, Path folder) throws IOException {
        String language = model.substring(0, 2);
        Path novels = data.resolve(language + "-novels-raw/train");
        int count = (int) Math.ceil(scale * DOCUMENTS);
        List<String> paragraphs = new ArrayList<>();
        for (var entry : Corpus.of(novels).withPlainTexts().entries()) {
            if (paragraphs.size() < count) {
                for (String paragraph : prose(entry.document()).split("\\n\\s*\\n", -1)) {
                    if (paragraph.length() >= SHORTEST && paragraph.length() <= LONGEST) {
                        paragraphs.add(paragraph.strip().replaceAll("\\s+", " "));
                    }
                }
            }
        }
        String novel = prose(Corpus.read(novels.resolve(NOVELS.getOrDefault(language, "")))
                .get(0)
                .document());
        String sentence = SENTENCES.getOrDefault(language, "");
        String opening = novel.substring(0, (int) (Math.min(1, scale) * novel.length()));
        List<TimedInput> inputs = List.of(
                new TimedInput("sentence", model, List.of(sentence), (int) Math.ceil(scale * SENTENCE_CALLS), folder),
                new TimedInput(
                        "documents", model, paragraphs.subList(0, Math.min(count, paragraphs.size())), 1, folder),
                new TimedInput("novel", model, List.of(opening), 1, folder));
        for (TimedInput input : inputs) {
            Files.write(
                    input.jsonLines(),
                    input.texts.stream()
                            .map(text -> Json.print(Json.object("text", text)))
                            .toList());
        }
        return inputs;
    }

    private static String prose(Document document) {
        return Prose.of(document).withoutMarkup().text();
    }

    String language() {
        return model.substring(0, 2);
    }

    long words() {
        return texts.stream().mapToLong(text -> text.split("\\s+", -1).length).sum();
    }

    Path jsonLines() {
        return file(".jsonl");
    }

    /** The texts in CoNLL-U, as the fast model resolves them. */
    Path key() throws IOException {
        return annotated(".key.conllu", 0);
    }

    /** The same without the less sure links. */
    Path response() throws IOException {
        return annotated(".response.conllu", RESPONSE_THRESHOLD);
    }

    Path file(String ending) {
        return folder.resolve(model + "-" + name + ending);
    }

    private Path annotated(String ending, double threshold) throws IOException {
        Path file = file(ending);
        if (Files.notExists(file)) {
            Resolver resolver = Resolver.bundled(language()).withThreshold(threshold);
            try (Writer out = Files.newBufferedWriter(file)) {
                CorpusWriter writer = new CorpusWriter(Format.CONLLU, out, warning -> {});
                for (int i = 0; i < texts.size(); i++) {
                    writer.write(resolver.resolve(Document.of("d" + i, texts.get(i))));
                }
            }
        }
        return file;
    }
}
