package org.arpent.rewrite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.arpent.Entity;
import org.arpent.Mention;

/**
 * Names a plural by its members: "Alice and Bob". Each member has the name of its mention nearest to the plural's first,
 * and the list is only as sure as the weakest of the members, the choice of them, and the links since.
 */
final class MemberNames {
    /** A longer list reads worse than its pronoun. */
    private static final int MOST_MEMBERS = 4;

    private final ParsedWords words;
    private final PronounAgreement agreement;
    private final double threshold;

    MemberNames(ParsedWords words, PronounAgreement agreement, double threshold) {
        this.words = words;
        this.agreement = agreement;
        this.threshold = threshold;
    }

    /** Adds the references of plurals to those of all mentions, unless a plural has a name as good. */
    void addTo(Map<List<Integer>, Reference> references, List<Entity> entities) {
        Map<Integer, Entity> byId = new HashMap<>();
        entities.forEach(entity -> byId.put(entity.id(), entity));
        Map<Integer, NavigableMap<Integer, Mention>> byHead = new HashMap<>();
        for (Entity plural : entities) {
            Mention first = plural.mentions().get(0);
            List<Reference> members = new ArrayList<>();
            for (int id : plural.members()) {
                Entity member = byId.get(id);
                Map.Entry<Integer, Mention> nearest = member == null
                        ? null
                        : byHead.computeIfAbsent(id, any -> byHead(member))
                                .lowerEntry(first.span().end());
                Reference name = nearest == null ? null : references.get(Reference.offsets(nearest.getValue()));
                if (name != null && name.entity().id() == id && canBeListed(name.name())) {
                    members.add(name);
                }
            }
            if (!members.isEmpty() && members.size() == plural.members().size() && members.size() <= MOST_MEMBERS) {
                members.sort(Comparator.comparingInt(Reference::head));
                spread(plural, List.copyOf(members), references);
            }
        }
    }

    private static NavigableMap<Integer, Mention> byHead(Entity entity) {
        NavigableMap<Integer, Mention> mentions = new TreeMap<>();
        entity.mentions().forEach(mention -> mentions.put(mention.head(), mention));
        return mentions;
    }

    /** In "the vet who came and Bob", nobody can tell where the first name ends. */
    private boolean canBeListed(ReplacementName name) {
        return !name.restricted() && !name.isCoordination(words) && !name.isBare(words);
    }

    private void spread(Entity plural, List<Reference> members, Map<List<Integer>, Reference> references) {
        ReplacementName name =
                ReplacementName.ofList(members.stream().map(Reference::name).toList());
        List<Mention> mentions = plural.mentions();
        Mention first = mentions.get(0);
        // A coordination says who its members are. A "they" has them with the confidence of its first mention.
        boolean coordination = members.stream().allMatch(member -> first.span().contains(member.head()));
        double[] confidences = new double[mentions.size()];
        confidences[0] = members.stream()
                .mapToDouble(Reference::confidence)
                .reduce(coordination ? 1 : first.confidence(), Math::min);
        for (int i = coordination ? 1 : 0; i < mentions.size(); i++) {
            Mention mention = mentions.get(i);
            int antecedent = mention.antecedent().orElse(-1);
            if (i > 0) {
                confidences[i] = antecedent < 0 ? -1 : Math.min(confidences[antecedent], mention.confidence());
            }
            if (!agreement.admits(agreement.family(mention), name, plural.type())) {
                confidences[i] = -1;
            }
            Reference own = references.get(Reference.offsets(mention));
            boolean better = own == null
                    || (name.proper() && !own.name().proper() && !own.name().isCoordination(words));
            if (confidences[i] >= threshold && better) {
                references.put(
                        Reference.offsets(mention), new Reference(mention, plural, name, confidences[i], members));
            }
        }
    }
}
