package org.arpent.train.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.arpent.document.Annotated;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.resolution.EntityFinder;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.LinkModel;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMentions;

/** What a model makes of documents that it did not learn from, with every stage that a text meets in use. */
public record HeldOutResults(List<Result> results) {
    /** One document's links and entities, beside its gold entities. */
    public record Result(LabelledCandidates labelled, List<CandidateScores> links, Outcome outcome) {
        public static Result of(AnalysedDocument document, CandidateMentions detected, LinkModel model) {
            EntityFinder.Found found = new EntityFinder(model, Calibration.NONE).find(detected, warning -> {});
            return new Result(
                    LabelledCandidates.of(document, found.outcome().mentions()),
                    found.scored().links(),
                    found.outcome());
        }
    }

    /** The results of one link model, given the mentions that were detected in each document. */
    public static HeldOutResults of(
            List<AnalysedDocument> documents, List<CandidateMentions> detected, LinkModel model) {
        return new HeldOutResults(IntStream.range(0, documents.size())
                .parallel()
                .mapToObj(i -> Result.of(documents.get(i), detected.get(i), model))
                .toList());
    }

    public double conll(Settings settings) {
        Evaluation evaluation = Evaluation.of(settings);
        for (Result result : results) {
            Annotated key = result.labelled.document().key();
            evaluation.add(key, new Annotated(key.document(), DevSet.chains(result.outcome)));
        }
        return evaluation.conll();
    }

    /** How a score was measured, for a model's card: "exact match, no singletons". */
    public static String describe(Settings settings) {
        return settings.match().name().toLowerCase(Locale.ROOT) + " match, "
                + (settings.singletons() == Settings.Singletons.KEEP ? "with singletons" : "no singletons");
    }

    /** Fits the confidence of the links to how often they are right. */
    public Calibration calibration() {
        List<Calibration.Trial> trials = new ArrayList<>();
        for (Result result : results) {
            List<Decision> decisions = result.outcome.decisions();
            for (int right = 0; right < decisions.size(); right++) {
                Decision decision = decisions.get(right);
                if (decision.antecedent() >= 0) {
                    trials.add(new Calibration.Trial(
                            decision.probability(), result.labelled.corefer(decision.antecedent(), right)));
                }
            }
        }
        return Calibration.fit(trials);
    }
}
