package org.arpent.resolution.entity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Parse;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.EntityType;

/** Decides the type of an entity from those of its mentions. */
public final class EntityTypes {
    private EntityTypes() {}

    /**
     * By a vote in which names count most and pronouns least. In a model with word clusters each vote is also weighed
     * by its certainty, so that "the airline" outweighs a guess at an unknown name.
     */
    public static String of(List<CandidateMention> phrases, AnalysedText text) {
        Parse parse = text.parse();
        Map<String, Float> votes = new LinkedHashMap<>();
        for (CandidateMention phrase : phrases) {
            boolean predicted = EntityType.ofLabel(parse.nameLabel(phrase.head())) == EntityType.UNKNOWN
                    && !phrase.detection().label().isEmpty();
            String label =
                    predicted ? phrase.detection().label() : phrase.type().label();
            boolean vague = phrase.isPronoun() && phrase.type() != EntityType.PERSON;
            if (!label.isEmpty()) {
                int weight = vague ? 1 : phrase.kind() == CandidateMention.Kind.NAME ? 12 : 10;
                boolean weighed = predicted && text.likeness().isAvailable();
                votes.merge(label, weighed ? weight * phrase.detection().certainty() : weight, Float::sum);
            }
        }
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }
}
