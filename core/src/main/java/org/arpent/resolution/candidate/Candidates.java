package org.arpent.resolution.candidate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.arpent.analysis.evidence.MentionEvidence;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.learn.FeatureIndex;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.mention.Wording;

/**
 * Chooses the mentions that a mention is compared with: a window of the nearest before it, and beyond that the latest
 * entities that share a word or a speaker with it, however far back. A pronoun also gets a few that follow it in its
 * sentence. Their number is bounded, so time stays linear. For one thread.
 */
public final class Candidates {
    private static final int ENTITIES_PER_KEY = 10;
    private static final int[] NOBODY = {};
    private static final int TOPICS = 1;
    private static final int NEAREST = 5;
    private static final int SEARCHED = 400;
    private static final int FARTHEST_AHEAD = 20;
    private static final float SURE_TYPE = 0.8f;

    private final CandidateMentions mentions;
    private final EntitiesSoFar entities;
    private final Window window;
    private final FeatureIndex keys = new FeatureIndex();
    // For each key, the latest mention of each of the latest entities filed under it, the most recent last.
    private final List<int[]> filed = new ArrayList<>();
    private final Features scratch = new Features();
    private final Features chosen = new Features();
    // For each mention, the last one that it was offered to, counted from 1.
    private final int[] chosenFor;
    private final int[] taken;
    private final int[] takenFor;

    /**
     * How many of the nearest mentions are candidates.
     *
     * @param perEntity how many of them one entity may supply
     * @param selective whether to pass over what {@link Constraints} forbid and, past the very nearest, what disagrees
     * @param similar how many more to take because an encoder finds them the most alike
     * @param ahead how many a pronoun may have among the mentions that follow it
     */
    public record Window(int forPronouns, int forOthers, int perEntity, boolean selective, int similar, int ahead) {
        /** A window that passes over nothing. */
        public Window(int forPronouns, int forOthers, int perEntity) {
            this(forPronouns, forOthers, perEntity, false, 0, 0);
        }

        public Window {
            if (Math.min(forPronouns, Math.min(forOthers, perEntity)) < 1
                    || Math.min(similar, ahead) < 0
                    || similar > SEARCHED) {
                throw new IllegalArgumentException("a window holds at least one mention");
            }
        }
    }

    public Candidates(CandidateMentions mentions, EntitiesSoFar entities, Window window) {
        this.mentions = mentions;
        this.entities = entities;
        this.window = window;
        chosenFor = new int[mentions.size()];
        taken = new int[mentions.size()];
        takenFor = new int[mentions.size()];
    }

    /**
     * The earlier candidates, nearest first, and then the later ones likewise. Ask for each mention in turn, once the one
     * before has joined the entities.
     */
    public int[] of(int right) {
        if (right > 0) {
            file(right - 1);
        }
        chosen.clear();
        CandidateMention phrase = mentions.get(right);
        chooseNearest(right);
        keysOf(right, true);
        for (int i = 0; i < scratch.size(); i++) {
            int key = keys.find(scratch.get(i));
            for (int left : key < 0 ? NOBODY : filed.get(key)) {
                choose(left, right);
            }
        }
        EntitiesSoFar.Profile settled = entities.settled(right);
        if (settled != null) {
            int last = settled.last;
            while (last >= 0 && (last >= right || entities.waitsFor(last, right))) {
                last = entities.previous(last);
            }
            if (last >= 0) {
                choose(last, right);
            }
        } else if (window.similar() > 0 && !phrase.isPronoun()) {
            chooseSimilar(right);
        }
        int earlier = chosen.size();
        if (window.ahead() > 0 && mayPointAhead(phrase)) {
            chooseAhead(right);
        }
        int[] distances = chosen.toArray();
        Arrays.sort(distances, 0, earlier);
        for (int i = 0; i < distances.length; i++) {
            distances[i] = right - distances[i];
        }
        return distances;
    }

    private void chooseNearest(int right) {
        CandidateMention phrase = mentions.get(right);
        int size = phrase.isPronoun() ? window.forPronouns() : window.forOthers();
        for (int left = right - 1, seen = 0; left >= 0 && seen < size && (right - left) / 4 <= size; left--) {
            int entity = entities.of(left);
            taken[entity] = takenFor[entity] == right ? taken[entity] + 1 : 1;
            takenFor[entity] = right;
            if (taken[entity] <= window.perEntity()) {
                seen++;
                if (!window.selective() || seen <= NEAREST || isPlausible(left, phrase)) {
                    choose(left, right);
                }
            }
        }
    }

    private static boolean mayPointAhead(CandidateMention phrase) {
        return phrase.subtype() == CandidateMention.Subtype.PERSONAL
                || phrase.subtype() == CandidateMention.Subtype.POSSESSIVE;
    }

    /**
     * Takes the names and the subjects that follow a pronoun in its sentence. By Principle C, a subject never stands for a
     * name in its own clause: "he" is not Tom in "He said that Tom left".
     */
    private void chooseAhead(int right) {
        Parse parse = mentions.parse();
        CandidateMention pronoun = mentions.get(right);
        int clause =
                parse.relation(pronoun.head()) == Relation.NSUBJ ? parse.tree().head(pronoun.head()) : -1;
        int end = parse.sentenceEnd(pronoun.head());
        int most = chosen.size() + window.ahead();
        int last = Math.min(mentions.size() - 1, right + FARTHEST_AHEAD);
        for (int later = right + 1;
                later <= last && chosen.size() < most && mentions.get(later).head() < end;
                later++) {
            CandidateMention phrase = mentions.get(later);
            if (!phrase.isPronoun()
                    && (phrase.kind() == CandidateMention.Kind.NAME || parse.relation(phrase.head()) == Relation.NSUBJ)
                    && (clause < 0 || !parse.tree().covers(clause, phrase.head()))
                    && isPlausible(later, pronoun)) {
                choose(later, right);
            }
        }
    }

    /** Finds "the blast" for "the explosion", which neither a shared word nor nearness would. */
    private void chooseSimilar(int right) {
        MentionEvidence evidence = mentions.evidence(right);
        // The best so far, in rising order of similarity.
        int[] best = new int[window.similar()];
        float[] similarities = new float[best.length];
        Arrays.fill(similarities, Float.NEGATIVE_INFINITY);
        for (int left = right - 1; left >= Math.max(0, right - SEARCHED); left--) {
            if (chosenFor[left] != right + 1 && !mentions.get(left).isPronoun()) {
                float similarity = evidence.similarity(mentions.evidence(left));
                for (int i = 0; i < best.length && similarities[i] < similarity; i++) {
                    if (i > 0) {
                        best[i - 1] = best[i];
                        similarities[i - 1] = similarities[i];
                    }
                    best[i] = left;
                    similarities[i] = similarity;
                }
            }
        }
        for (int i = 0; i < best.length; i++) {
            if (similarities[i] > Float.NEGATIVE_INFINITY) {
                choose(best[i], right);
            }
        }
    }

    private boolean isPlausible(int left, CandidateMention right) {
        CandidateMention phrase = mentions.get(left);
        AgreementTraits agreement = right.agreement();
        if (isOfDoubtfulType(phrase)
                && agreement.person() == 3
                && isDefinite(right)
                && right.kind() != CandidateMention.Kind.NAME
                && !AgreementTraits.differ(phrase.agreement().number(), agreement.number())) {
            return true;
        }
        if (right.isPronoun()) {
            return agreement.person() < 3
                    ? phrase.agreement().animacy() != AgreementTraits.Animacy.INANIMATE
                            || agreement.number() == AgreementTraits.Count.PLURAL
                    : phrase.agreement().person() == 3
                            && (phrase.agreement().admits(agreement) || phrase.type() == EntityType.ORGANIZATION);
        }
        boolean alike = !AgreementTraits.differ(phrase.type(), right.type())
                && !AgreementTraits.differ(phrase.agreement().number(), agreement.number());
        return (alike && isDefinite(right))
                || right.subtype() == CandidateMention.Subtype.DEMONSTRATIVE
                || Similarity.ofWords(phrase, right) != Similarity.WordMatch.NONE
                || mentions.parse().tree().head(phrase.head()) == right.head()
                || mentions.parse().tree().head(right.head()) == phrase.head();
    }

    /** A name may be a person's or a firm's, whatever the detector thinks. Only models with clusters learned so. */
    private boolean isOfDoubtfulType(CandidateMention phrase) {
        return phrase.kind() == CandidateMention.Kind.NAME
                && phrase.detection().certainty() < SURE_TYPE
                && mentions.text().likeness().isAvailable();
    }

    private static boolean isDefinite(CandidateMention phrase) {
        return phrase.subtype() != CandidateMention.Subtype.INDEFINITE
                && phrase.subtype() != CandidateMention.Subtype.BARE;
    }

    private void choose(int left, int right) {
        // A pronoun that points ahead to this mention cannot be its antecedent too.
        if (chosenFor[left] != right + 1 && (left > right || !entities.waitsFor(left, right))) {
            chosenFor[left] = right + 1;
            boolean settled = entities.profile(left) == entities.settled(right);
            if (IdentityConstraints.allow(mentions, entities, left, right)
                    && (settled || !window.selective() || Constraints.allow(mentions, entities, left, right))) {
                chosen.add(right - left);
            }
        }
    }

    private void file(int mention) {
        keysOf(mention, false);
        for (int i = 0; i < scratch.size(); i++) {
            int key = keys.add(scratch.get(i));
            if (key == filed.size()) {
                filed.add(NOBODY);
            }
            filed.set(key, withLatest(filed.get(key), mention));
        }
    }

    /** The mention goes last. An earlier one of its entity makes way for it or, if the list is full, the oldest. */
    private int[] withLatest(int[] earlier, int mention) {
        int[] latest = new int[earlier.length + 1];
        int size = 0;
        for (int other : earlier) {
            if (!entities.together(other, mention)) {
                latest[size++] = other;
            }
        }
        latest[size++] = mention;
        return Arrays.copyOfRange(latest, Math.max(0, size - ENTITIES_PER_KEY), size);
    }

    /** The keys under which a mention looks, or is filed. */
    private void keysOf(int mention, boolean looking) {
        CandidateMention phrase = mentions.get(mention);
        Wording wording = phrase.wording();
        scratch.clear();
        if (phrase.isPronoun()) {
            var voice = mentions.text().voice(phrase.head());
            int person = phrase.agreement().person();
            scratch.add(phrase.family());
            if (person < 3) {
                scratch.add(Hash.of(2, person == 1 ? voice.speaker() : voice.addressee(), voice.quoted() ? 1 : 0));
            }
        } else {
            scratch.add(wording.stem());
            scratch.add(wording.lemma());
            scratch.add(wording.core());
            for (int name : wording.names()) {
                scratch.add(name);
            }
            for (int abbreviation : new int[] {wording.initials(), wording.acronym()}) {
                if (abbreviation != 0) {
                    scratch.add(abbreviation);
                }
            }
            int[] senses = mentions.text().senses(phrase.head());
            if (senses.length > 0) {
                scratch.add(Hash.of(3, senses[0]));
            }
        }

        if (looking
                ? isDefinite(phrase)
                : entities.profile(mention).size > 1 || phrase.kind() == CandidateMention.Kind.NAME) {
            EntityType type = looking ? phrase.type() : entities.profile(mention).type;
            scratch.add(Hash.of(
                    TOPICS, type.ordinal(), phrase.agreement().number() == AgreementTraits.Count.PLURAL ? 1 : 0));
        }
    }
}
