package org.arpent.resolution.plural;

import java.util.ArrayList;
import java.util.List;
import org.arpent.analysis.tree.Relation;
import org.arpent.language.Gender;
import org.arpent.resolution.link.Calibration;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.AgreementTraits.Count;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.plural.MemberSearch.MemberCandidate;
import org.arpent.resolution.plural.MemberSearch.SpeechRole;
import org.arpent.resolution.plural.MemberSearch.Surroundings;
import org.arpent.resolution.plural.PluralAnaphor.AnaphorForm;
import org.arpent.resolution.plural.PluralChoice.MemberSet;
import org.jspecify.annotations.Nullable;

/**
 * Puts the question for each plural of an outcome. No question depends on the answer to another, so training sees just
 * what the resolver will. For one thread.
 */
public final class PluralChoices {
    /** A link to another plural that is this sure is not questioned. */
    private static final double SURE = 0.8;

    private final Outcome outcome;
    private final CandidateMentions mentions;
    private final Calibration calibration;
    private final GroupWords words;
    private final MemberSearch search;
    private final PluralFeatures features;

    public PluralChoices(Outcome outcome, Calibration calibration, GroupWords words) {
        this.outcome = outcome;
        this.mentions = outcome.mentions();
        this.calibration = calibration;
        this.words = words;
        search = new MemberSearch(outcome);
        features = new PluralFeatures(mentions, search, words);
    }

    /** The options of a mention; null unless it is a plural that some set of entities would suit. */
    public @Nullable PluralChoice of(int mention) {
        PluralAnaphor anaphor = anaphor(mention);
        return anaphor == null ? null : of(mention, anaphor);
    }

    boolean isInEntity(int mention) {
        return search.entityOf(mention) >= 0;
    }

    @Nullable
    PluralAnaphor anaphor(int mention) {
        return !isInEntity(mention) ? null : PluralAnaphor.of(mentions.get(mention), mentions.text(), words);
    }

    @Nullable
    PluralChoice of(int mention, PluralAnaphor anaphor) {
        Decision decision = outcome.decisions().get(mention);
        int antecedent = hasImpossibleLink(mention, anaphor) ? -1 : decision.antecedent();
        double confidence = antecedent < 0 ? 0 : calibration.apply(decision.probability());
        if (confidence >= SURE && mentions.get(antecedent).agreement().number() == Count.PLURAL) {
            return null;
        }
        Surroundings around = search.around(mention, anaphor);
        List<MemberCandidate> candidates = around.candidates();
        List<int[]> sets = sets(anaphor, candidates);
        sets.removeIf(set -> features.isRivalled(anaphor, around, set) || !features.areDistinct(candidates, set));
        if (sets.isEmpty()) {
            return null;
        }
        List<int[]> parts = new ArrayList<>();
        int size = candidates.size();
        for (int i = 0; i < size; i++) {
            parts.add(features.ofMember(mention, anaphor, candidates.get(i), i));
        }
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < i; j++) {
                parts.add(features.ofPair(mention, anaphor, candidates.get(j), candidates.get(i)));
            }
        }
        List<MemberSet> options = new ArrayList<>();
        options.add(new MemberSet(new int[0], new int[] {parts.size()}));
        parts.add(features.ofLink(mention, anaphor, antecedent, confidence, around));
        for (int[] set : sets) {
            options.add(option(set, candidates, parts.size()));
            parts.add(features.ofSet(mention, anaphor, around, set));
        }
        int echo = around.echo();
        boolean repeats = antecedent < 0
                && echo > around.rival()
                && search.sentences(echo, mention) <= 1
                && search.inOneTurn(echo, mention);
        return new PluralChoice(parts, options, repeats ? echo : -1);
    }

    /** The parts are those of the n candidates, then of their pairs (j, i) in the order of i, then the options' own. */
    private static MemberSet option(int[] set, List<MemberCandidate> candidates, int ownPart) {
        int[] members = new int[set.length];
        int[] parts = new int[1 + set.length * (set.length + 1) / 2];
        int at = 0;
        for (int i = 0; i < set.length; i++) {
            members[i] = candidates.get(set[i]).mentions().get(0);
            parts[at++] = set[i];
            for (int j = 0; j < i; j++) {
                parts[at++] = candidates.size() + set[i] * (set[i] - 1) / 2 + set[j];
            }
        }
        parts[at] = ownPart;
        return new MemberSet(members, parts);
    }

    /** The pairs and triples of candidates that agree with the plural, as rising indices. */
    private static List<int[]> sets(PluralAnaphor anaphor, List<MemberCandidate> candidates) {
        List<int[]> sets = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            for (int j = i + 1; j < candidates.size(); j++) {
                sets.add(new int[] {i, j});
                for (int k = j + 1; k < candidates.size(); k++) {
                    sets.add(new int[] {i, j, k});
                }
            }
        }
        sets.removeIf(set -> !agrees(anaphor, candidates, set));
        return sets;
    }

    private static boolean agrees(PluralAnaphor anaphor, List<MemberCandidate> candidates, int[] set) {
        boolean speaker = false;
        boolean women = true;
        for (int member : set) {
            Referent referent = candidates.get(member).referent();
            speaker |= candidates.get(member).role() == SpeechRole.SPEAKER;
            women &= referent.isAnimate() && referent.gender() == Gender.FEMININE;
        }
        boolean masculine = anaphor.form() == AnaphorForm.THEY
                && anaphor.phrase().agreement().gender() == Gender.MASCULINE;
        return (anaphor.count() == 0 || anaphor.count() == set.length)
                && speaker == (anaphor.form() == AnaphorForm.WE)
                && !(masculine && women);
    }

    /**
     * Whether the antecedent is one person, as a name, "she" and "the woman" are, or one name where the plural counts
     * several. "Someone", "the student" and "the bank" may each be a "they".
     */
    boolean hasImpossibleLink(int mention, PluralAnaphor anaphor) {
        int link = outcome.decisions().get(mention).antecedent();
        CandidateMention antecedent = link < 0 ? null : mentions.get(link);
        if (antecedent == null || antecedent.agreement().number() == Count.PLURAL || anaphor(link) != null) {
            return false;
        }
        Gender gender = antecedent.agreement().gender();
        boolean gendered = gender == Gender.FEMININE || gender == Gender.MASCULINE;
        boolean person = Referent.typeOf(antecedent, mentions.text()) == EntityType.PERSON;
        return switch (antecedent.kind()) {
            case NAME -> (person || anaphor.count() > 0) && mentions.parse().child(antecedent.head(), Relation.DET) < 0;
            case NOMINAL -> person && gendered;
            case PRONOUN ->
                antecedent.agreement().person() == 1
                        || (gendered && mentions.get(mention).agreement().person() == 3);
        };
    }

    /** Whether a mention's entity is, by most of its mentions, one person. */
    boolean isOfOnePerson(int mention) {
        Referent referent = search.referent(search.entityOf(mention));
        return referent.type() == EntityType.PERSON && referent.named() && !referent.plural();
    }
}
