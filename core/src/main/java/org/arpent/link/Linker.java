package org.arpent.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.arpent.decode.Decoding;
import org.arpent.decode.Links;
import org.arpent.feature.Candidates;
import org.arpent.feature.Entities;
import org.arpent.learn.Interruption;
import org.arpent.mention.Discourse;

/**
 * The scored links of a discourse, from one pass left to right. The entities that features and candidates consult on
 * the way are those of Best-First, whichever decoder reads the links afterwards.
 *
 * @param reasons those of each mention's best link, when they were asked for
 */
public record Linker(Discourse discourse, List<Links> links, Map<Integer, LinkModel.Reasons> reasons) {
    public static Linker link(LinkModel model, Discourse discourse, boolean explain) {
        Entities entities = new Entities(discourse);
        Candidates candidates = new Candidates(discourse, entities, model.window());
        LinkModel.Scorer scorer = model.scorer(discourse, entities);
        List<Links> all = new ArrayList<>(discourse.size());
        Map<Integer, LinkModel.Reasons> reasons = new HashMap<>();
        for (int right = 0; right < discourse.size(); right++) {
            Interruption.check();
            int[] lefts = candidates.of(right);
            Links links = new Links(lefts, scorer.score(right, lefts));
            int best = links.best();
            if (explain && best >= 0) {
                reasons.put(right, scorer.explain(right, lefts, best));
            }
            entities.add(right, best < 0 ? -1 : lefts[best]);
            all.add(links);
        }
        return new Linker(discourse, all, reasons);
    }

    public Outcome decode(Decoding decoding, Consumer<String> warnings) {
        return Outcome.of(discourse, links, decoding.decode(links, warnings));
    }
}
