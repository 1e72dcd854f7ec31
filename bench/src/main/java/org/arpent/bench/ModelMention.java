package org.arpent.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.document.Span;
import org.arpent.resolution.EntityFinder;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.name.UsualName;
import org.arpent.support.io.Json;

/**
 * One mention of a {@link Teacher}'s answer.
 *
 * @param entity the index of its entity's first mention
 * @param antecedent an index into the answer's mentions, or {@link #NONE}
 * @param confidence that of its link or, if it has none, that of the likeliest link that it passed over
 */
record ModelMention(Span span, String type, int entity, int antecedent, double confidence) {
    static final int NONE = -1;
    private static final double SURE_LINK = 0.5;
    private static final double SERIOUS_RIVAL = 0.35;

    /** The mentions of a text, entity by entity. */
    static List<ModelMention> all(EntityFinder.Found found, Calibration calibration) {
        Outcome outcome = found.outcome();
        List<ModelMention> all = new ArrayList<>();
        for (List<Integer> entity : outcome.entities()) {
            int first = all.size();
            String type = UsualName.of(entity, found.naming()).type();
            for (int mention : entity) {
                Decision decision = calibration.apply(outcome.decisions().get(mention));
                boolean linked = decision.antecedent() >= 0;
                all.add(new ModelMention(
                        outcome.mentions().get(mention).span(),
                        type,
                        first,
                        linked ? first + entity.indexOf(decision.antecedent()) : NONE,
                        linked
                                ? decision.probability()
                                : decision.rivals().stream()
                                        .mapToDouble(Decision.Rival::probability)
                                        .max()
                                        .orElse(0)));
            }
        }
        return all;
    }

    boolean isSure() {
        return antecedent == NONE ? confidence < SERIOUS_RIVAL : confidence >= SURE_LINK;
    }

    List<Object> toJson() {
        return Stream.<Object>of(span.start(), span.end(), type, entity, antecedent, (float) confidence)
                .toList();
    }

    static ModelMention read(Json json) {
        List<Json> fields = json.list();
        return new ModelMention(
                Span.of(
                        fields.get(0).number().intValue(),
                        fields.get(1).number().intValue()),
                fields.get(2).text(),
                fields.get(3).number().intValue(),
                fields.get(4).number().intValue(),
                fields.get(5).number().doubleValue());
    }
}
