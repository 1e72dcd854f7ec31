package org.arpent.train.data;

import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.link.ScoredLinks;

/** Held-out documents, and the settings by which a learner judges its bare links on them. There may be none. */
public record DevSet(List<LabelledCandidates> labelledDocuments, Settings settings) {
    public Evaluation score(LinkModel model, Decoding decoding) {
        Evaluation evaluation = Evaluation.of(settings);
        labelledDocuments.parallelStream().forEach(labelled -> {
            Annotated key = labelled.document().key();
            evaluation.add(key, new Annotated(key.document(), chains(outcome(labelled, model, decoding))));
        });
        return evaluation;
    }

    /** The entities as annotation, to be scored. */
    public static List<Chain> chains(Outcome outcome) {
        return outcome.entities().stream()
                .map(entity -> new Chain(
                        "e" + entity.get(0),
                        entity.stream()
                                .map(outcome.mentions()::get)
                                .map(phrase -> Markable.of(phrase.span(), phrase.head(), ""))
                                .toList()))
                .toList();
    }

    private static Outcome outcome(LabelledCandidates labelled, LinkModel model, Decoding decoding) {
        return ScoredLinks.link(model, labelled.mentions(), false).decode(decoding, warning -> {});
    }
}
