package org.arpent.resolution.plural;

import java.util.Arrays;
import java.util.List;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.analysis.tree.Tag;
import org.arpent.language.WordList.WordClass;
import org.arpent.learn.Features;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.AgreementTraits.Count;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Subtype;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.resolution.plural.GroupWords.GroupCue;
import org.arpent.resolution.plural.MemberSearch.MemberCandidate;
import org.arpent.resolution.plural.MemberSearch.SpeechRole;
import org.arpent.resolution.plural.MemberSearch.Surroundings;
import org.arpent.resolution.plural.PluralAnaphor.AnaphorForm;

/**
 * The questions that the model asks. None names a word, and the ranker is heard only through its calibrated confidence.
 * Stored weights depend on each template's number and meaning, so a new question takes a new number. For one thread.
 */
final class PluralFeatures {
    private static final int MOST_COMPARED = 4;
    private static final int MOST_DEPENDENTS = 20;

    /** How two mentions stand to each other, the closest first. */
    private enum PairTie {
        CONJUNCTS,
        COMPANIONS,
        ONE_VERB,
        ONE_SENTENCE,
        OWNER,
        APART
    }

    /** What the ranker linked a plural to: nothing, a singular person or body, or some sort of plural. */
    private enum LinkSort {
        NONE,
        PERSON,
        BODY,
        PRONOUN,
        COORDINATION,
        AGENTS,
        THINGS
    }

    private final CandidateMentions mentions;
    private final Parse parse;
    private final MemberSearch search;
    private final GroupWords words;
    private final Features features = new Features();

    PluralFeatures(CandidateMentions mentions, MemberSearch search, GroupWords words) {
        this.mentions = mentions;
        this.parse = mentions.parse();
        this.search = search;
        this.words = words;
    }

    /** What speaks for leaving the plural as it is: its link, another plural nearby, and its own clause. */
    int[] ofLink(int plural, PluralAnaphor anaphor, int antecedent, double confidence, Surroundings around) {
        features.clear();
        int we = flag(anaphor.form() == AnaphorForm.WE);
        LinkSort link = sortOf(antecedent);

        features.add(1, we);
        features.add(2, link.ordinal());
        if (link != LinkSort.NONE && link != LinkSort.PERSON) {
            // Each step of confidence and of distance adds to those below it, so rare values borrow from common ones.
            for (int step = 3; step < 8 && confidence * 10 >= step; step += 2) {
                features.add(4, step);
            }
            for (int step = 1; step <= 8 && search.sentences(antecedent, plural) > step; step *= 2) {
                features.add(5, step);
            }
        }
        int rival = around.rival();
        if (rival >= 0) {
            features.add(6, Math.min(2, search.sentences(rival, plural)));
            features.add(7, flag(Referent.isThing(mentions.get(rival).type())));
        }
        features.add(3, flag(around.echo() >= 0));
        int verb = predicate(anaphor.head());
        boolean says = mentions.text()
                .lexicon()
                .words()
                .get(WordClass.SPEECH, parse.lemma(verb))
                .isListed();
        boolean past = isPast(anaphor.head());
        features.add(8, flag(says && !past));
        features.add(9, flag(anaphor.count() > 0 || isReciprocal(anaphor.head(), verb)));
        features.add(10, we, flag(mentions.text().voice(anaphor.head()).quoted()));
        features.add(11, role(anaphor.head()));
        features.add(12, flag(past));
        features.add(14, flag(Referent.isThing(anaphor.type())));
        return features.toArray();
    }

    private LinkSort sortOf(int antecedent) {
        if (antecedent < 0) {
            return LinkSort.NONE;
        }
        CandidateMention phrase = mentions.get(antecedent);
        if (phrase.isPronoun() || phrase.subtype() == Subtype.COORDINATION) {
            return phrase.isPronoun() ? LinkSort.PRONOUN : LinkSort.COORDINATION;
        }
        Referent referent = search.referent(search.entityOf(antecedent));
        if (phrase.agreement().number() == Count.PLURAL) {
            return referent.isAgent() ? LinkSort.AGENTS : LinkSort.THINGS;
        }
        return referent.isAnimate() ? LinkSort.PERSON : LinkSort.BODY;
    }

    /** Whether the nearest verb above a word tells of the past. What "they" do in general is told in the present. */
    private boolean isPast(int word) {
        int at = word;
        for (int step = 0; step < MOST_COMPARED && at >= 0; step++) {
            at = parse.tree().head(at);
            String tense = parse.feature(at, "Tense");
            tense = tense.isEmpty() ? parse.feature(parse.child(at, Relation.COP), "Tense") : tense;
            if (!tense.isEmpty()) {
                return tense.equals("Past") || tense.equals("Imp");
            }
        }
        return false;
    }

    /** How salient a candidate is, and of what sort. */
    int[] ofMember(int plural, PluralAnaphor anaphor, MemberCandidate candidate, int rank) {
        features.clear();
        Referent referent = candidate.referent();
        int nearest = candidate.mentions().get(0);
        features.add(
                20, flag(anaphor.form() == AnaphorForm.WE), candidate.role().ordinal());
        if (candidate.role() == SpeechRole.SPEAKER) {
            return features.toArray();
        }
        for (int step = 1; step <= rank; step++) {
            features.add(21, step);
        }
        for (int step = 1; step <= search.sentences(nearest, plural); step++) {
            features.add(22, step);
        }
        int role = Integer.MAX_VALUE;
        for (int mention : candidate.mentions()) {
            role = Math.min(role, role(mentions.get(mention).head()));
        }
        features.add(23, role);
        features.add(24, flag(candidate.mentions().size() > 1));
        if (anaphor.form() != AnaphorForm.NOUN) {
            features.add(
                    25,
                    flag(anaphor.count() > 0),
                    referent.isAnimate() || referent.isVague()
                            ? 0
                            : referent.type() == EntityType.ORGANIZATION ? 1 : 2);
        }
        features.add(26, flag(referent.plural()));
        features.add(27, referent.named() ? 0 : referent.described() ? 1 : 2);
        features.add(28, flag(search.inOneTurn(nearest, plural)));
        if (anaphor.form() == AnaphorForm.NOUN) {
            features.add(
                    30,
                    flag(mentions.get(nearest).wording().lemma()
                            == anaphor.phrase().wording().lemma()));
        }
        return features.toArray();
    }

    /** How closely the text has brought two candidates together, and how alike they are. */
    int[] ofPair(int plural, PluralAnaphor anaphor, MemberCandidate one, MemberCandidate other) {
        features.clear();
        PairTie closest = PairTie.APART;
        int distance = 0;
        for (int a : latest(one)) {
            for (int b : latest(other)) {
                PairTie tie = tie(mentions.get(a).head(), mentions.get(b).head());
                if (tie.compareTo(closest) < 0) {
                    closest = tie;
                    distance = search.sentences(a, plural);
                }
            }
        }
        features.add(40, closest.ordinal());
        features.add(41, flag(closest.compareTo(PairTie.ONE_VERB) <= 0 && distance <= 1));
        features.add(42, flag(areAlike(anaphor, one, other)));
        features.add(43, flag(differ(one, other)));
        return features.toArray();
    }

    /** The size of a set, and whether it leaves out someone who is as near as its members. */
    int[] ofSet(int plural, PluralAnaphor anaphor, Surroundings around, int[] set) {
        features.clear();
        List<MemberCandidate> candidates = around.candidates();
        int reach = 0;
        boolean individuals = true;
        for (int member : set) {
            MemberCandidate candidate = candidates.get(member);
            boolean speaker = candidate.role() == SpeechRole.SPEAKER;
            reach = Math.max(
                    reach, speaker ? 0 : search.sentences(candidate.mentions().get(0), plural));
            individuals &= !candidate.referent().plural() && areAlike(anaphor, candidate, candidates.get(set[0]));
        }
        int others = 0;
        for (int i = 0; i < candidates.size(); i++) {
            MemberCandidate candidate = candidates.get(i);
            others += flag(Arrays.binarySearch(set, i) < 0
                    && search.sentences(candidate.mentions().get(0), plural) <= reach
                    && areAlike(anaphor, candidate, candidates.get(set[0])));
        }
        boolean unrivalled = around.rival() < 0 || search.sentences(around.rival(), plural) > reach;
        boolean evident = individuals && others == 0 && reach <= 2;
        features.add(50, anaphor.count() > 0 ? 0 : set.length);
        features.add(51, Math.min(2, others));
        features.add(52, flag(individuals));
        features.add(53, flag(evident), flag(evident && unrivalled), flag(evident && unrivalled && around.echo() < 0));
        features.add(54, flag(candidates.size() == set.length));
        if (evident && unrivalled && areTied(candidates.get(set[0]), candidates.get(set[1]))) {
            features.add(55, anaphor.form().ordinal());
            features.add(56, flag(isPast(anaphor.head())), flag(reach <= 1));
        }
        return features.toArray();
    }

    /** Whether a plural noun is an argument as near as any member: in "Ann gave Tom some pears. They…", it comes first. */
    boolean isRivalled(PluralAnaphor anaphor, Surroundings around, int[] set) {
        int rival = around.rival();
        if (rival < 0
                || anaphor.form() == AnaphorForm.NOUN
                || isAside(mentions.get(rival).head())) {
            return false;
        }
        for (int member : set) {
            MemberCandidate candidate = around.candidates().get(member);
            if (candidate.entity() == search.entityOf(rival)
                    || search.sentences(rival, candidate.mentions().get(0)) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Two entities may be one person whom the ranker has split, unless something tells them apart. */
    boolean areDistinct(List<MemberCandidate> candidates, int[] set) {
        for (int i = 0; i < set.length; i++) {
            for (int j = 0; j < i; j++) {
                MemberCandidate one = candidates.get(set[i]);
                MemberCandidate other = candidates.get(set[j]);
                if (!differ(one, other) && !areTied(one, other)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean differ(MemberCandidate one, MemberCandidate other) {
        return one.role() != other.role()
                || (one.referent().named() && other.referent().named())
                || AgreementTraits.differ(
                        one.referent().gender(), other.referent().gender());
    }

    private boolean areTied(MemberCandidate one, MemberCandidate other) {
        for (int a : latest(one)) {
            for (int b : latest(other)) {
                PairTie tie = tie(mentions.get(a).head(), mentions.get(b).head());
                if (tie != PairTie.APART && tie != PairTie.ONE_SENTENCE) {
                    return true;
                }
            }
        }
        return false;
    }

    /** People go with people, and bodies with bodies. All that suit one noun are alike. */
    private static boolean areAlike(PluralAnaphor anaphor, MemberCandidate first, MemberCandidate second) {
        Referent one = first.referent();
        Referent other = second.referent();
        return anaphor.form() == AnaphorForm.NOUN
                || one.isAnimate() == other.isAnimate()
                || one.isVague()
                || other.isVague();
    }

    private static List<Integer> latest(MemberCandidate candidate) {
        return candidate
                .mentions()
                .subList(0, Math.min(MOST_COMPARED, candidate.mentions().size()));
    }

    private PairTie tie(int a, int b) {
        if (parse.sentence(a) != parse.sentence(b)) {
            return PairTie.APART;
        }
        if (firstConjunct(a) == firstConjunct(b)) {
            return PairTie.CONJUNCTS;
        }
        int verb = predicate(a);
        if (verb >= 0 && verb == predicate(b)) {
            return isCompanion(a) || isCompanion(b) ? PairTie.COMPANIONS : PairTie.ONE_VERB;
        }
        return parse.tree().head(a) == b || parse.tree().head(b) == a ? PairTie.OWNER : PairTie.ONE_SENTENCE;
    }

    private int firstConjunct(int word) {
        return parse.relation(word) == Relation.CONJ ? parse.tree().head(word) : word;
    }

    /** The word whose argument this is, or -1. A verb that shares its subject with a higher one counts as that one. */
    private int predicate(int word) {
        int argument = firstConjunct(word);
        if (isCompanion(argument) && parse.relation(argument) == Relation.NMOD) {
            argument = parse.tree().head(argument);
        }
        if (!parse.relation(argument).isArgument()) {
            return -1;
        }
        int verb = parse.tree().head(argument);
        Relation relation = parse.relation(verb);
        boolean shares = (relation == Relation.XCOMP || relation == Relation.CONJ || relation == Relation.ADVCL)
                && parse.child(verb, Relation.NSUBJ) < 0;
        return shares ? parse.tree().head(verb) : verb;
    }

    /** Whether a noun only modifies another, or stands after a preposition. */
    private boolean isAside(int word) {
        return parse.child(firstConjunct(word), Relation.CASE) >= 0 || parse.relation(word) == Relation.COMPOUND;
    }

    private boolean isCompanion(int word) {
        return words.of(parse, parse.child(word, Relation.CASE)) == GroupCue.WITH;
    }

    /** 0 for a subject, 1 for an object or a companion, 2 for another argument, 3 for a possessor, else 4. */
    private int role(int word) {
        int argument = firstConjunct(word);
        return switch (parse.relation(argument)) {
            case NSUBJ -> 0;
            case OBJ, IOBJ -> 1;
            case OBL -> isCompanion(argument) ? 1 : 2;
            case POSS, DET -> 3;
            default -> isCompanion(argument) ? 1 : 4;
        };
    }

    /** As in "between them", "they left together" and "they knew each other". */
    private boolean isReciprocal(int plural, int verb) {
        boolean found = words.of(parse, plural - 1) == GroupCue.TOGETHER;
        int end = Math.min(parse.sentenceEnd(plural), Math.max(plural, verb) + 4);
        for (int word = plural + 1; word < Math.min(end, plural + MOST_DEPENDENTS); word++) {
            GroupCue cue = words.of(parse, word);
            found |= cue == GroupCue.BOTH || (cue == GroupCue.TOGETHER && parse.tag(word) != Tag.ADP);
        }
        return found;
    }

    private static int flag(boolean holds) {
        return holds ? 1 : 0;
    }
}
