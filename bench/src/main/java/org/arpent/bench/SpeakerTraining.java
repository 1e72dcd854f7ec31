package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.format.Corpus;
import org.arpent.format.prose.Prose;
import org.arpent.learn.Weights;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.resolution.EntityFinder;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.speaker.SpeakerLearner;

/**
 * Learns who says a quotation, and writes a language's {@code speakers.weights}. It reads the tags of raw novels, and the
 * speakers that people have annotated in LitBank or fr-quotations. Arguments: LANGUAGE DATA.
 */
public final class SpeakerTraining {
    private SpeakerTraining() {}

    public static void main(String[] args) throws IOException {
        Weights weights =
                learn(new Corpora(Path.of(args[1])), Bundled.of(args[0]).orElseThrow());
        Files.write(
                Path.of("core/src/main/resources/org/arpent/language", args[0], "speakers.weights"), weights.toBytes());
    }

    /** The folders that {@link #learn} reads. */
    static String[] folders(String language) {
        return language.equals("en")
                ? new String[] {"en-novels-raw/train", "en-litbank/train", "en-litbank-quotations/train"}
                : new String[] {"fr-novels-raw/train", "fr-quotations/train"};
    }

    /** It learns on the mentions and entities that a fast model finds, and reads no earlier weights of speakers. */
    static Weights learn(Corpora corpora, Model model) throws IOException {
        SpeakerLearner learner = new SpeakerLearner();
        for (Path novel : files(corpora, model.language() + "-novels-raw/train")) {
            Prose prose = Prose.of(Corpus.read(novel).get(0).document());
            learner.addRaw(identify(parse(prose, model), model));
        }
        for (SpeakerKey key : keys(corpora, model.language())) {
            Prose prose = Prose.of(key.document());
            Document parsed = parse(prose, model);
            Outcome outcome = identify(parsed, model);
            learner.addAnnotated(
                    outcome, key.speakerIn(outcome, prose.withMarkup(parsed).words()));
        }
        return learner.learn();
    }

    private static List<SpeakerKey> keys(Corpora corpora, String language) throws IOException {
        List<SpeakerKey> keys = new ArrayList<>();
        if (language.equals("en")) {
            for (Annotated excerpt : corpora.litBank()) {
                keys.add(SpeakerKey.ofLitBank(
                        excerpt.document(), corpora.folder().resolve("en-litbank-quotations/train")));
            }
        } else {
            for (Path text : files(corpora, "fr-quotations/train")) {
                keys.add(SpeakerKey.ofText(text));
            }
        }
        return keys;
    }

    private static List<Path> files(Corpora corpora, String folder) throws IOException {
        try (Stream<Path> files = Files.list(corpora.folder().resolve(folder))) {
            return files.filter(file -> !file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    private static Document parse(Prose prose, Model model) {
        return model.parse(prose.withoutMarkup(), warning -> {});
    }

    private static Outcome identify(Document parsed, Model model) {
        return new EntityFinder(model.links(), model.calibration())
                .identify(model.detector().detect(model.analyse(parsed)), warning -> {})
                .outcome();
    }
}
