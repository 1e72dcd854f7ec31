package org.arpent.resolution.plural;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.arpent.analysis.quotation.Voices.Voice;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.language.Gender;
import org.arpent.resolution.link.Attribution;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.AgreementTraits.Count;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.plural.PluralAnaphor.AnaphorForm;
import org.jspecify.annotations.Nullable;

/** Looks a bounded way back from a plural for the entities that could be its members. For one thread. */
final class MemberSearch {
    private static final int MOST_MENTIONS = 40;
    private static final int MOST_SENTENCES = 4;
    private static final int MOST_CANDIDATES = 6;

    /** What an entity is to the words in which the plural stands. */
    enum SpeechRole {
        OTHER,
        SPEAKER,
        HEARER
    }

    /** A possible member, with its mentions within reach, the nearest first. */
    record MemberCandidate(int entity, Referent referent, SpeechRole role, List<Integer> mentions) {}

    /**
     * What lies within reach of a plural.
     *
     * @param candidates the latest mentioned first
     * @param rival the nearest plural noun phrase, which might be its one antecedent, or -1
     * @param echo the nearest plural pronoun of the same person, or -1
     */
    record Surroundings(List<MemberCandidate> candidates, int rival, int echo) {}

    private final Outcome outcome;
    private final CandidateMentions mentions;
    private final Parse parse;
    private final int[] entityOf;
    private final @Nullable Referent[] referents;
    private final NavigableMap<Integer, Attribution> quotations = new TreeMap<>();

    MemberSearch(Outcome outcome) {
        this.outcome = outcome;
        mentions = outcome.mentions();
        parse = mentions.parse();
        entityOf = outcome.entityOfMention();
        referents = new Referent[outcome.entities().size()];
        outcome.quotations().forEach(said -> quotations.put(said.words().start(), said));
    }

    int entityOf(int mention) {
        return entityOf[mention];
    }

    Referent referent(int entity) {
        Referent referent = referents[entity];
        if (referent == null) {
            referent = Referent.of(outcome.entities().get(entity), mentions);
            referents[entity] = referent;
        }
        return referent;
    }

    Surroundings around(int plural, PluralAnaphor anaphor) {
        int from = plural;
        while (from > 0 && plural - from < MOST_MENTIONS && sentences(from - 1, plural) <= MOST_SENTENCES) {
            from--;
        }
        int speaker = speaker(from, plural);
        int hearer = participant(from, plural, 2);
        List<MemberCandidate> candidates = new ArrayList<>();
        for (int mention = plural - 1; mention >= from; mention--) {
            CandidateMention phrase = mentions.get(mention);
            int entity = entityOf[mention];
            if (entity < 0 || phrase.encloses(anaphor.phrase())) {
                continue;
            }
            SpeechRole role = speaker >= 0 && entity == entityOf[speaker]
                    ? SpeechRole.SPEAKER
                    : hearer >= 0 && entity == entityOf[hearer] ? SpeechRole.HEARER : SpeechRole.OTHER;
            if (refers(phrase)
                    && suits(anaphor, phrase, referent(entity), role)
                    && !isCoargument(anaphor.head(), entity)) {
                add(candidates, mention, role);
            }
        }
        // "We" holds whoever says it, even if only the speech tag after it names them.
        if (anaphor.form() == AnaphorForm.WE
                && speaker >= 0
                && candidates.stream().noneMatch(candidate -> candidate.role() == SpeechRole.SPEAKER)) {
            int entity = entityOf[speaker];
            candidates.add(new MemberCandidate(entity, referent(entity), SpeechRole.SPEAKER, List.of(speaker)));
        }
        int rival = nearestPlural(
                from,
                plural,
                phrase -> !phrase.isPronoun()
                        && phrase.subtype() != Subtype.COORDINATION
                        && phrase.type() != EntityType.TIME);
        int echo = nearestPlural(from, plural, phrase -> phrase.isPronoun() && phrase.subtype() != Subtype.IMPERSONAL);
        return new Surroundings(candidates, rival, echo);
    }

    /** The nearest earlier mention of some sort that is plural and of the same person, or -1. */
    private int nearestPlural(int from, int plural, Predicate<CandidateMention> wanted) {
        CandidateMention own = mentions.get(plural);
        for (int mention = plural - 1; mention >= from; mention--) {
            CandidateMention phrase = mentions.get(mention);
            if (phrase.agreement().number() == Count.PLURAL
                    && phrase.agreement().person() == own.agreement().person()
                    && !phrase.encloses(own)
                    && wanted.test(phrase)) {
                return mention;
            }
        }
        return -1;
    }

    /** How many sentences the second mention lies after the first. */
    int sentences(int first, int second) {
        return parse.sentence(mentions.get(second).head())
                - parse.sentence(mentions.get(first).head());
    }

    boolean inOneTurn(int first, int second) {
        Voice one = mentions.text().voice(mentions.get(first).head());
        Voice other = mentions.text().voice(mentions.get(second).head());
        return one.quoted() == other.quoted() && one.turn() == other.turn();
    }

    private void add(List<MemberCandidate> candidates, int mention, SpeechRole role) {
        int entity = entityOf[mention];
        for (MemberCandidate candidate : candidates) {
            if (candidate.entity() == entity) {
                candidate.mentions().add(mention);
                return;
            }
        }
        if (candidates.size() < MOST_CANDIDATES) {
            candidates.add(new MemberCandidate(entity, referent(entity), role, new ArrayList<>(List.of(mention))));
        }
    }

    /** A group is offered as its conjuncts, and an apposition or a predicate only says more of someone else. */
    private boolean refers(CandidateMention phrase) {
        Subtype subtype = phrase.subtype();
        Relation relation = parse.relation(phrase.head());
        return subtype != Subtype.COORDINATION
                && subtype != Subtype.CLAUSE
                && subtype != Subtype.IMPERSONAL
                && !(phrase.isPronoun() && phrase.agreement().number() == Count.PLURAL)
                && relation != Relation.APPOS
                && relation != Relation.FLAT
                && relation != Relation.COMPOUND
                && (parse.child(phrase.head(), Relation.COP) < 0 || parse.child(phrase.head(), Relation.CASE) >= 0);
    }

    private boolean suits(PluralAnaphor anaphor, CandidateMention phrase, Referent referent, SpeechRole role) {
        if (anaphor.form() == AnaphorForm.WE) {
            return referent.isAnimate();
        }
        if (role != SpeechRole.OTHER
                || (phrase.agreement().person() < 3 && !referent.described())
                || (anaphor.count() > 0 && referent.plural())
                || (referent.isAnimate() && AgreementTraits.differ(anaphor.sharedGender(), referent.gender()))) {
            return false;
        }
        if (anaphor.form() != AnaphorForm.NOUN) {
            // Of a place, or of something without a type, only the clause shows that it acts.
            Relation relation = parse.relation(phrase.head());
            return referent.isAnimate()
                    || referent.type() == EntityType.ORGANIZATION
                    || (referent.isVague() && relation == Relation.NSUBJ)
                    || (referent.isAgent()
                            && (relation == Relation.NSUBJ
                                    || relation == Relation.OBJ
                                    || relation == Relation.CONJ
                                    || anaphor.count() > 0));
        }
        // The type of a bare name is a guess, so any name that is not surely a person's may be a company's or a
        // country's.
        return phrase.wording().lemma() == anaphor.phrase().wording().lemma()
                || switch (anaphor.type()) {
                    case PERSON, ANIMAL -> referent.type() == anaphor.type();
                    case ORGANIZATION, PLACE ->
                        referent.named()
                                && referent.isAgent()
                                && !(referent.isAnimate() && referent.gender() != Gender.UNKNOWN);
                    default -> false;
                };
    }

    /** In "they saw him" and in "he saw them", he is not one of them. */
    private boolean isCoargument(int plural, int entity) {
        Relation relation = parse.relation(plural);
        int verb = parse.tree().head(plural);
        if (relation == Relation.NSUBJ) {
            return isOf(parse.child(verb, Relation.OBJ), entity)
                    || isOf(parse.child(verb, Relation.IOBJ), entity)
                    || isOf(parse.child(verb, Relation.OBL), entity);
        }
        return (relation == Relation.OBJ || relation == Relation.IOBJ)
                && isOf(parse.child(verb, Relation.NSUBJ), entity);
    }

    private boolean isOf(int word, int entity) {
        int mention = mentions.headedBy(word);
        return mention >= 0 && entityOf[mention] == entity;
    }

    /** A mention of whoever says the plural, or -1. */
    private int speaker(int from, int plural) {
        int head = mentions.get(plural).head();
        var said = quotations.floorEntry(head);
        int speaker = said != null && said.getValue().words().contains(head)
                ? said.getValue().speaker()
                : -1;
        speaker = speaker >= 0 ? speaker : participant(from, plural, 1);
        speaker = speaker >= 0
                ? speaker
                : mentions.headedBy(mentions.text().voice(head).source());
        return speaker >= 0
                        && entityOf[speaker] >= 0
                        && !referent(entityOf[speaker]).plural()
                ? speaker
                : -1;
    }

    /** The nearest "I" or "you" of the plural's own turn, or -1. */
    private int participant(int from, int plural, int person) {
        for (int mention = plural - 1; mention >= from; mention--) {
            CandidateMention phrase = mentions.get(mention);
            boolean called = person == 2 && parse.relation(phrase.head()) == Relation.VOCATIVE;
            if ((called || phrase.agreement().person() == person)
                    && phrase.agreement().number() != Count.PLURAL
                    && entityOf[mention] >= 0
                    && inOneTurn(mention, plural)) {
                return mention;
            }
        }
        return -1;
    }
}
