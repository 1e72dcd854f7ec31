package org.arpent.train.plural;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.arpent.document.Annotated;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.plural.Conjuncts;
import org.arpent.resolution.plural.GroupWords;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.AnalysedDocument.Gold;

/**
 * The true members of a document's plurals: those that its key lists, or else the conjuncts of a coordination among an
 * entity's mentions. A predicted mention stands for the gold one with its head.
 */
public final class MemberKey {
    private final CandidateMentions mentions;
    private final Map<Integer, Gold> slots;
    private final Map<Integer, Set<Integer>> members = new HashMap<>();
    private final Set<Integer> listed = new HashSet<>();

    /** The mentions must lie on the key's words. */
    public MemberKey(Annotated key, CandidateMentions mentions, GroupWords words) {
        this.mentions = mentions;
        AnalysedDocument analysed = AnalysedDocument.of(0, key, mentions.text(), false);
        slots = analysed.bySlot();
        Map<String, Integer> numbers = new HashMap<>();
        key.chains().forEach(chain -> numbers.put(chain.id(), numbers.size()));
        key.members()
                .forEach((plural, ids) -> members.put(
                        numbers.get(plural),
                        new HashSet<>(ids.stream().map(numbers::get).toList())));
        listed.addAll(members.keySet());
        for (Gold gold : analysed.mentions()) {
            Set<Integer> conjuncts = new HashSet<>();
            for (int head :
                    Conjuncts.heads(mentions.parse(), gold.head(), gold.span().end(), words)) {
                conjuncts.add(entityAt(Gold.slot(head, false)));
            }
            if (conjuncts.size() > 1 && !conjuncts.contains(-1) && !conjuncts.contains(gold.entity())) {
                members.putIfAbsent(gold.entity(), conjuncts);
            }
        }
    }

    /** The number of the gold entity that a predicted mention is of, or -1. */
    public int entityOf(int mention) {
        CandidateMention phrase = mentions.get(mention);
        return entityAt(Gold.slot(phrase.head(), phrase.subtype() == CandidateMention.Subtype.COORDINATION));
    }

    private int entityAt(int slot) {
        Gold gold = slots.get(slot);
        return gold == null ? -1 : gold.entity();
    }

    /** The gold entities whose members the key lists. */
    public Set<Integer> listed() {
        return listed;
    }

    /** Whether these mentions are one of each of the plural's true members, and of nothing else. */
    public boolean areMembers(int plural, Collection<Integer> given) {
        Set<Integer> truth = members.getOrDefault(entityOf(plural), Set.of());
        return !truth.isEmpty()
                && truth.size() == given.size()
                && given.stream().map(this::entityOf).toList().containsAll(truth);
    }
}
