package org.arpent;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Annotated;
import org.arpent.model.Bundled;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.MentionPartition;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Detection;

/** Outcomes with the mentions of {@link Trees} and the links that a test gives. */
public final class Linked {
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
}
