package org.arpent.resolution.speaker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.document.Document;
import org.arpent.learn.Weights;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.resolution.EntityFinder;
import org.arpent.resolution.link.Outcome;
import org.junit.jupiter.api.Test;

class SpeakerLearnerTest {
    private static final String ADA = "\"Yes,\" said Ada.\n\n";
    private static final String TOBIAS = "\"Yes,\" said Tobias.\n\n";

    private static Outcome identify(String text) {
        Model model = Bundled.of("en").orElseThrow();
        Document parsed = model.annotator().annotate(Document.of("", text), warning -> {});
        return new EntityFinder(model.links(), model.calibration())
                .identify(model.detector().detect(model.analyse(parsed)), warning -> {})
                .outcome();
    }

    /** The probability that Ada says the fourth turn, which has no tag, under weights learned from a raw text. */
    private static double adaGoesOn(String raw) {
        SpeakerLearner learner = new SpeakerLearner();
        Outcome outcome = identify(raw);
        IntStream.range(0, 10).forEach(copy -> learner.addRaw(outcome));
        Weights weights = learner.learn();
        Outcome asked = identify(TOBIAS + TOBIAS + ADA + "\"Yes.\"");
        Dialogue dialogue = new Dialogue(asked, SpeechTurns.of(asked.mentions()));
        List<SpeakerChoice> choices = IntStream.range(0, 4)
                .mapToObj(new SpeakerFeatures(dialogue, new BitSet())::of)
                .toList();
        double[] last = new SpeakerChain(
                        choices, feature -> weights.find(feature) < 0 ? 0 : weights.get(weights.find(feature), 0))
                .marginals()[3].candidates();
        int[] entities = choices.get(3).entities();
        return IntStream.range(0, last.length)
                .filter(i -> entities[i] == dialogue.sureSpeaker(2))
                .mapToDouble(i -> last[i])
                .sum();
    }

    @Test
    void learnsFromTagsAloneWhetherSpeakersTakeTurns() {
        assertThat(adaGoesOn((ADA + TOBIAS).repeat(12))).isLessThan(0.3);
        assertThat(adaGoesOn((ADA.repeat(8) + TOBIAS.repeat(8)).repeat(2))).isGreaterThan(0.5);
    }
}
