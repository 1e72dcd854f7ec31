package org.arpent.feature;

import org.arpent.candidate.EntitiesSoFar;
import org.arpent.mention.AgreementTraits;
import org.arpent.mention.CandidateMention;
import org.arpent.mention.CandidateMentions;
import org.arpent.text.speech.Voices.Voice;
import org.arpent.text.tree.Parse;
import org.arpent.text.tree.Relation;

/**
 * A cursor over the pairs of a discourse: the subject of the templates that compare two mentions. The right mention
 * is the anaphor; the left one visits its candidates, nearest first. For one thread.
 */
public final class Pair {
    final CandidateMentions mentions;
    final Parse parse;
    final EntitiesSoFar entities;

    private int right;
    private int left;
    private final int[] visitedFor;
    private int rank;
    private int agreeing;
    private int agreeingSubjects;
    private int namedSubject;
    private int sameHead;
    private int sameType;

    public Pair(CandidateMentions mentions, EntitiesSoFar entities) {
        this.mentions = mentions;
        this.parse = mentions.parse();
        this.entities = entities;
        visitedFor = new int[mentions.size()];
    }

    private int visit;

    /** Begins the candidates of a right mention. */
    public Pair start(int mention) {
        right = mention;
        left = -1;
        visit++;
        rank = 0;
        agreeing = 0;
        agreeingSubjects = 0;
        namedSubject = -1;
        sameHead = 0;
        sameType = 0;
        return this;
    }

    /** Moves on to the next candidate. */
    public Pair next(int candidate) {
        if (left >= 0 && visitedFor[entities.of(left)] != visit) {
            visitedFor[entities.of(left)] = visit;
            rank++;
            agreeing += agrees() ? 1 : 0;
            agreeingSubjects += agrees() && parse.relation(left().head()) == Relation.NSUBJ ? 1 : 0;
            if (namedSubject < 0
                    && agrees()
                    && !left().isPronoun()
                    && parse.relation(left().head()) == Relation.NSUBJ
                    && !AgreementTraits.differ(
                            entity().gender, right().agreement().gender())
                    && parse.tree().depth(left().head()) == 1) {
                namedSubject = left;
            }
            sameHead += hasSameHead() ? 1 : 0;
            sameType += left().type() == right().type() ? 1 : 0;
        }
        left = candidate;
        return this;
    }

    public int leftIndex() {
        return left;
    }

    public int rightIndex() {
        return right;
    }

    public CandidateMention left() {
        return mentions.get(left);
    }

    public CandidateMention right() {
        return mentions.get(right);
    }

    public int sentenceDistance() {
        return Math.abs(parse.sentence(right().head()) - parse.sentence(left().head()));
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
        return (left().isPronoun() || right().isPronoun())
                ? left().family() == right().family()
                : left().wording().lemma() == right().wording().lemma();
    }

    boolean agrees() {
        return left().agreement().person() == right().agreement().person()
                && left().agreement().admits(right().agreement());
    }

    /** Whether a nearer candidate belongs to the same entity. */
    boolean repeatsEntity() {
        return visitedFor[entities.of(left)] == visit;
    }

    /** Whether an agreeing noun has been the subject of a main clause since the entity was last mentioned. */
    boolean overtaken() {
        return namedSubject > entity().last;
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
