package org.arpent.entity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.arpent.mention.CandidateMention;
import org.arpent.mention.EntityType;
import org.arpent.text.tree.Parse;

/** Decides the type of an entity from those of its mentions. */
public final class EntityTypes {
    private EntityTypes() {}

    /** By a vote in which names count most and pronouns least. */
    public static String of(List<CandidateMention> phrases, Parse parse) {
        Map<String, Integer> votes = new LinkedHashMap<>();
        for (CandidateMention phrase : phrases) {
            boolean predicted = EntityType.ofLabel(parse.nameLabel(phrase.head())) == EntityType.UNKNOWN
                    && !phrase.detection().label().isEmpty();
            String label =
                    predicted ? phrase.detection().label() : phrase.type().label();
            boolean vague = phrase.isPronoun() && phrase.type() != EntityType.PERSON;
            if (!label.isEmpty()) {
                votes.merge(label, vague ? 1 : phrase.kind() == CandidateMention.Kind.NAME ? 12 : 10, Integer::sum);
            }
        }
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }
}
