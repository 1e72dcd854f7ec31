package org.arpent.resolution.feature;

import org.arpent.analysis.quotation.Voices.Voice;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.resolution.candidate.EntitiesSoFar;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * A cursor over the pairs of a document: the subject of the templates that compare two mentions. The right mention
 * is the anaphor; the left one visits its candidates, nearest first. Those that follow a pronoun come last, and what
 * is "nearer" than one of them is counted among them alone. For one thread.
 */
public final class Pair implements Cloneable {
    private static final int NOT_SOUGHT = -2;

    final CandidateMentions mentions;
    final Parse parse;
    final EntitiesSoFar entities;

    private int right;
    private int left;
    // What many templates ask is worked out once for each pair.
    private CandidateMention rightPhrase;
    private CandidateMention leftPhrase;
    private int sentenceDistance;
    private boolean hasSameHead;
    private boolean agrees;
    private boolean repeatsEntity;

    private final int[] visitedFor;
    private int visit;
    private int rank;
    private int agreeing;
    private int agreeingSubjects;
    private int namedSubject;
    private int sameHead;
    private int sameType;
    private int subjectToCome;

    @SuppressWarnings("NullAway.Init") // A cursor is read only after start and next.
    public Pair(CandidateMentions mentions, EntitiesSoFar entities) {
        this.mentions = mentions;
        this.parse = mentions.parse();
        this.entities = entities;
        visitedFor = new int[mentions.size()];
    }

    /** Begins the candidates of a right mention. */
    public Pair start(int mention) {
        right = mention;
        rightPhrase = mentions.get(mention);
        left = -1;
        visit++;
        namedSubject = -1;
        subjectToCome = NOT_SOUGHT;
        forgetNearer();
        return this;
    }

    private void countAsNearer() {
        visitedFor[entities.of(left)] = visit;
        rank++;
        agreeing += agrees() ? 1 : 0;
        agreeingSubjects += agrees() && parse.relation(left().head()) == Relation.NSUBJ ? 1 : 0;
        if (namedSubject < 0
                && agrees()
                && !left().isPronoun()
                && parse.relation(left().head()) == Relation.NSUBJ
                && !AgreementTraits.differ(entity().gender, right().agreement().gender())
                && parse.tree().depth(left().head()) == 1) {
            namedSubject = left;
        }
        sameHead += hasSameHead() ? 1 : 0;
        sameType += left().type() == right().type() ? 1 : 0;
    }

    private void forgetNearer() {
        rank = 0;
        agreeing = 0;
        agreeingSubjects = 0;
        sameHead = 0;
        sameType = 0;
    }

    /** Moves on to the next candidate. */
    public Pair next(int candidate) {
        if (left >= 0 && !repeatsEntity) {
            countAsNearer();
        }
        if (candidate > right && left < right) {
            forgetNearer();
        }
        left = candidate;
        leftPhrase = mentions.get(candidate);
        sentenceDistance = Math.abs(parse.sentence(rightPhrase.head()) - parse.sentence(leftPhrase.head()));
        hasSameHead = (leftPhrase.isPronoun() || rightPhrase.isPronoun())
                ? leftPhrase.family() == rightPhrase.family()
                : leftPhrase.wording().lemma() == rightPhrase.wording().lemma();
        agrees = leftPhrase.agreement().person() == rightPhrase.agreement().person()
                && leftPhrase.agreement().admits(rightPhrase.agreement());
        repeatsEntity = left < right && entities.has(candidate) && visitedFor[entities.of(candidate)] == visit;
        return this;
    }

    /** The cursor as it stands at each of a mention's candidates. The copies are for reading, and must not be moved. */
    public Pair[] all(int mention, int[] candidates) {
        Pair[] all = new Pair[candidates.length];
        start(mention);
        try {
            for (int i = 0; i < all.length; i++) {
                all[i] = (Pair) next(candidates[i]).clone();
            }
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
        return all;
    }

    public int leftIndex() {
        return left;
    }

    public int rightIndex() {
        return right;
    }

    public CandidateMention left() {
        return leftPhrase;
    }

    public CandidateMention right() {
        return rightPhrase;
    }

    /** Whether the candidate comes after the right mention, which is then a pronoun. */
    boolean pointsAhead() {
        return left > right;
    }

    public int sentenceDistance() {
        return sentenceDistance;
    }

    Voice leftVoice() {
        return mentions.text().voice(left().head());
    }

    Voice rightVoice() {
        return mentions.text().voice(right().head());
    }

    /** The left mention's entity so far. */
    EntitiesSoFar.Profile entity() {
        return entities.profile(left);
    }

    boolean hasSameHead() {
        return hasSameHead;
    }

    boolean agrees() {
        return agrees;
    }

    /** Whether a nearer candidate belongs to the same entity. */
    boolean repeatsEntity() {
        return repeatsEntity;
    }

    /** Whether an agreeing noun has been the subject of a main clause since the entity was last mentioned. */
    boolean overtaken() {
        return namedSubject > entity().last;
    }

    /** The subject of a clause that the right mention, a pronoun, comes before; or -1. */
    int subjectToCome() {
        if (subjectToCome == NOT_SOUGHT) {
            subjectToCome = LikenessTemplates.subjectAfter(mentions, right());
        }
        return subjectToCome;
    }

    int nearerEntities() {
        return rank;
    }

    int nearerAgreeing() {
        return agreeing;
    }

    int nearerAgreeingSubjects() {
        return agreeingSubjects;
    }

    int nearerWithSameHead() {
        return sameHead;
    }

    int nearerOfSameType() {
        return sameType;
    }
}
