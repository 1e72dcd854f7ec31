package org.arpent.resolution.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.support.progress.Interruption;

/**
 * The scored links of a document, from one pass left to right. The entities that features and candidates consult on
 * the way are those of Best-First, whichever decoder reads the links afterwards.
 *
 * @param reasons those of each mention's best link, when they were asked for
 */
public record ScoredLinks(
        CandidateMentions mentions, List<CandidateScores> links, Map<Integer, LinkModel.Reasons> reasons) {
    public static ScoredLinks link(LinkModel model, CandidateMentions mentions, boolean explain) {

        EntitiesSoFar entities = new EntitiesSoFar(mentions);
        Candidates candidates = new Candidates(mentions, entities, model.window());
        LinkModel.Scorer scorer = model.scorer(mentions, entities);
        List<CandidateScores> all = new ArrayList<>(mentions.size());
        Map<Integer, LinkModel.Reasons> reasons = new HashMap<>();
        for (int right = 0; right < mentions.size(); right++) {
            Interruption.check();
            int[] lefts = candidates.of(right);
            CandidateScores links = new CandidateScores(lefts, scorer.score(right, lefts));
            int best = links.best();
            if (explain && best >= 0) {
                reasons.put(right, scorer.explain(right, lefts, best));
            }
            entities.add(right, best < 0 ? -1 : lefts[best]);
            all.add(links);
        }
        return new ScoredLinks(mentions, all, reasons);
    }

    public Outcome decode(Decoding decoding, Consumer<String> warnings) {
        return Outcome.of(mentions, links, decoding.decode(links, warnings));
    }
}
