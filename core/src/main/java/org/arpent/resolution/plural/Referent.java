package org.arpent.resolution.plural;

import java.util.List;
import org.arpent.analysis.AnalysedText;
import org.arpent.analysis.tree.Relation;
import org.arpent.language.Gender;
import org.arpent.resolution.mention.AgreementTraits.Count;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;

/**
 * What most mentions of an entity say of it.
 *
 * @param named whether it has a proper name
 * @param described whether it has any mention that is no pronoun
 */
record Referent(EntityType type, Gender gender, boolean plural, boolean named, boolean described) {

    static Referent of(List<Integer> entity, CandidateMentions mentions) {
        int[] types = new int[EntityType.values().length];
        int feminine = 0;
        int plural = 0;
        boolean named = false;
        boolean described = false;
        for (int mention : entity) {
            CandidateMention phrase = mentions.get(mention);
            // The links of plural pronouns are what is in question.
            if (phrase.isPronoun() && phrase.agreement().number() == Count.PLURAL && mention != entity.get(0)) {
                continue;
            }
            Gender gender = phrase.agreement().gender();
            Count number = phrase.agreement().number();
            types[typeOf(phrase, mentions.text()).ordinal()]++;
            feminine += gender == Gender.FEMININE ? 1 : gender == Gender.MASCULINE ? -1 : 0;
            plural += number == Count.PLURAL ? 1 : number == Count.SINGULAR ? -1 : 0;
            named |= phrase.kind() == CandidateMention.Kind.NAME;
            described |= !phrase.isPronoun();
        }
        types[EntityType.UNKNOWN.ordinal()] = 0;
        int type = 0;
        for (int other = 1; other < types.length; other++) {
            type = types[other] > types[type] ? other : type;
        }
        Gender gender = feminine > 0 ? Gender.FEMININE : feminine < 0 ? Gender.MASCULINE : Gender.UNKNOWN;
        return new Referent(EntityType.values()[type], gender, plural > 0, named, described);
    }

    /**
     * The predicted type, unless WordNet knows the noun for an animal, or a supposed person for a thing. Where a model
     * predicts no types, a bare name that is a subject or an object is most likely a person's.
     */
    static EntityType typeOf(CandidateMention phrase, AnalysedText text) {
        int head = phrase.head();
        EntityType sense = phrase.kind() == CandidateMention.Kind.NOMINAL
                ? EntityType.ofSupersense(text.supersense(head))
                : EntityType.UNKNOWN;
        if (sense == EntityType.ANIMAL || (phrase.type() == EntityType.PERSON && isThing(sense))) {
            return sense;
        }
        Relation relation = text.parse().relation(head);
        boolean acts = phrase.type() == EntityType.UNKNOWN
                && phrase.kind() == CandidateMention.Kind.NAME
                && (relation == Relation.NSUBJ || relation == Relation.OBJ)
                && text.parse().child(head, Relation.DET) < 0;
        return acts ? EntityType.PERSON : phrase.type();
    }

    /** Whether a type is known, and of nothing that acts. */
    static boolean isThing(EntityType type) {
        return switch (type) {
            case UNKNOWN, PERSON, ANIMAL, ORGANIZATION, PLACE -> false;
            default -> true;
        };
    }

    boolean isAnimate() {
        return type == EntityType.PERSON || type == EntityType.ANIMAL;
    }

    /** Whether nothing tells if it is a person or a thing. */
    boolean isVague() {
        return type == EntityType.UNKNOWN && !named;
    }

    /** Whether it is of a sort that acts, and so may join others in a "they". */
    boolean isAgent() {
        return isAnimate() || type == EntityType.ORGANIZATION || (named && type != EntityType.TIME);
    }
}
