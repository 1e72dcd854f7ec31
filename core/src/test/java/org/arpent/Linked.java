package org.arpent;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Annotated;
import org.arpent.model.Bundled;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.MentionPartition;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;
import org.arpent.resolution.plural.PluralModel;
import org.arpent.train.plural.PluralTraining;

/** Outcomes with the mentions of {@link Trees} and the links that a test gives, and a model of plurals from a few. */
public final class Linked {
    /** It has learned only that a plural is everyone in the sentence before. */
    public static final PluralModel MODEL = learn();

    private Linked() {}

    /** The mentions are numbered in text order; {@code links} maps one to its antecedent, at a probability of 0.73. */
    public static Outcome of(String language, Annotated key, Map<Integer, Integer> links) {
        AnalysedText text = Bundled.of(language).orElseThrow().analyse(key.document());
        List<Detection> detections = key.spans().stream()
                .map(span -> new Detection(span, text.parse().headOf(span), 1, 1, "", 1))
                .toList();
        MentionPartition partition = new MentionPartition(detections.size());
        links.forEach(partition::merge);
        List<CandidateScores> scores = new ArrayList<>();
        for (int mention = 0; mention < detections.size(); mention++) {
            Integer antecedent = links.get(mention);
            scores.add(
                    antecedent == null
                            ? new CandidateScores(new int[0], new float[0])
                            : new CandidateScores(new int[] {antecedent}, new float[] {1}));
        }
        return Outcome.of(new CandidateMentions(text, detections, true), scores, partition);
    }

    private static PluralModel learn() {
        String met = "[a Nora/PROPN/2/nsubj ] saw/VERB/0/root [b Henry/PROPN/2/obj ]";
        String sent = met + " with/ADP/5/case [d Paul/PROPN/2/obl ]";
        String they = "[c They/PRON/2/nsubj ] sang/VERB/0/root/Tense=Past";
        Annotated two = Trees.of(met, they).withMembers(Map.of("c", List.of("a", "b")));
        Annotated three = Trees.of(sent, they).withMembers(Map.of("c", List.of("a", "b", "d")));
        Annotated we = Trees.of(met.replace("Nora/PROPN", "I/PRON"), they.replace("They", "We"))
                .withMembers(Map.of("c", List.of("a", "b")));
        PluralTraining training = new PluralTraining();
        for (int copy = 0; copy < 10; copy++) {
            List.of(two, three, we).forEach(key -> training.add(key, of("en", key, Map.of()), Calibration.NONE));
        }
        return training.model();
    }
}
