package org.arpent.bench;

import java.io.IOException;
import org.arpent.analysis.AnalysedText;
import org.arpent.learn.Weights;
import org.arpent.model.Bundled;
import org.arpent.model.EntityFinder;
import org.arpent.model.EntityModels;
import org.arpent.model.Model;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.name.NameWords;
import org.arpent.resolution.speaker.DirectSpeech;
import org.arpent.resolution.speaker.SpeakerLearner;

/** How the parts of the bundled models that work on whole entities are made. Both tiers and languages share the weights. */
record EntityRecipes(Corpora corpora) {
    /** The model with all such parts. The fast English one learns their weights; the others take the bundled one's. */
    Model complete(Model model) throws IOException {
        NameWords words = NameWords.of(model.language());
        if (model.encoder() != null || !model.language().equals("en")) {
            return model.withEntityModels(
                    Bundled.of("en").orElseThrow().entityModels().withNames(words));
        }
        EntityModels models = new EntityModels(words, speakers(model), null);
        return model.withEntityModels(models.withPlurals(Plurals.learn(corpora, model.withEntityModels(models))));
    }

    /**
     * Learns the speakers' weights from LitBank's training excerpts, on the mentions and entities that a model finds.
     *
     * @param english the fast English model
     */
    private Weights speakers(Model english) throws IOException {
        NameWords words = NameWords.of("en");
        EntityFinder finder = EntityFinder.of(english.withEntityModels(EntityModels.NONE.withNames(words)));
        SpeakerLearner learner = new SpeakerLearner();
        for (LitBankSpeakers excerpt : LitBankSpeakers.read(corpora, "train")) {
            if (!excerpt.speakers().isEmpty()) {
                AnalysedText text = english.analyse(english.annotator().annotate(excerpt.document(), warning -> {}));
                Outcome outcome = finder.find(english.detector().detect(text), warning -> {})
                        .outcome();
                learner.add(outcome, new DirectSpeech(text), words, excerpt.speakerIn(outcome));
            }
        }
        return learner.learn();
    }
}
