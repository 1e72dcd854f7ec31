package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.SpeechWords.Use;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.document.Span;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Kind;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Identities;
import org.arpent.resolution.mention.Wording;
import org.arpent.resolution.name.NameWords;
import org.arpent.resolution.speaker.SpeakerProfile.Standing;
import org.arpent.resolution.speaker.SpeechTurn.Gap;

/** The turns of a text beside its entities, and who cannot say each turn whatever the weights are. For one thread. */
final class Dialogue {

    /** Whoever is not named within so many words is not there. */
    private static final int SCENE = 1500;

    final Outcome outcome;
    final CandidateMentions mentions;
    final List<SpeechTurn> turns;
    final boolean paragraphs;
    private final boolean groupsNames;
    private final int[] entityOf;
    /** For each turn, the entities that it calls by name. */
    private final int[][] called;

    private final Map<Integer, Integer> tagCounts = new HashMap<>();
    private final Map<Integer, SpeakerProfile> profiles = new HashMap<>();

    Dialogue(Outcome outcome, List<SpeechTurn> turns) {
        this.outcome = outcome;
        this.turns = turns;
        mentions = outcome.mentions();
        paragraphs = mentions.text().quotations().hasParagraphs();
        groupsNames = mentions.text().language().weights("people").isPresent();
        entityOf = outcome.entityOfMention();
        called = IntStream.range(0, turns.size())
                .mapToObj(turn -> vocatives(turn)
                        .filter(this::isPersonsName)
                        .map(this::entityOf)
                        .filter(entity -> entity >= 0)
                        .toArray())
                .toArray(int[][]::new);
        IntStream.range(0, turns.size()).forEach(turn -> tagCounts.merge(sureSpeaker(turn), 1, Integer::sum));
    }

    /** The runs of turns that no long narration parts. */
    List<Span> conversations() {
        List<Span> runs = new ArrayList<>();
        for (int start = 0, end = 1; start < turns.size(); end++) {
            if (gapTowards(end, 1) == Gap.BREAK) {
                runs.add(Span.of(start, end));
                start = end;
            }
        }
        return runs;
    }

    boolean holds(int turn) {
        return turn >= 0 && turn < turns.size();
    }

    /** What is crossed to reach a turn, going forward (1) or back (-1). A break lies beyond the first and the last. */
    Gap gapTowards(int turn, int side) {
        return holds(turn) ? turns.get(side > 0 ? turn : turn + 1).gap() : Gap.BREAK;
    }

    /** The index of a mention's entity; -1 if it has none, and for -1. */
    int entityOf(int mention) {
        return mention < 0 ? -1 : entityOf[mention];
    }

    /** For features: 0 for -1, then "I", a name, a noun and any other pronoun. */
    int kind(int mention) {
        return mention < 0
                ? 0
                : mentions.get(mention).isSpeaker()
                        ? 1
                        : 2 + mentions.get(mention).kind().ordinal();
    }

    SpeakerProfile profile(int entity) {
        return profiles.computeIfAbsent(
                entity, any -> SpeakerProfile.of(outcome.entities().get(entity), this));
    }

    /** The entity that a turn's tag names or calls "I", or -1. */
    int sureSpeaker(int turn) {
        int subject = turns.get(turn).tag().subject();
        return subject >= 0 && SpeechTags.isSure(mentions.get(subject)) ? entityOf[subject] : -1;
    }

    /** Of how many turns the entity is the {@link #sureSpeaker}. */
    int tagCount(int entity) {
        return tagCounts.getOrDefault(entity, 0);
    }

    /** None for a turn that does not exist. */
    IntStream vocatives(int turn) {
        return holds(turn) ? turns.get(turn).vocatives().stream().mapToInt(Integer::intValue) : IntStream.empty();
    }

    /** The entities that a turn calls by name. */
    IntStream called(int turn) {
        return holds(turn) ? IntStream.of(called[turn]) : IntStream.empty();
    }

    /** The entities whose name a turn gives as its speaker's own. */
    IntStream claimed(int turn) {
        return mentionsIn(turn)
                .filter(mention -> isPersonsName(mention) && isOwnName(mention))
                .map(this::entityOf);
    }

    /** "I am Ann", "I am the King", "my name is Ann", "call me Ann", "je m'appelle Anne". */
    boolean isOwnName(int mention) {
        CandidateMention phrase = mentions.get(mention);
        Parse parse = mentions.parse();
        if (phrase.isPronoun()
                || !SpeechTags.isPerson(phrase)
                || parse.tag(phrase.wording().coreEnd()) == Tag.PART) {
            return false;
        }
        NameWords words = NameWords.of(mentions.text().language());
        int before = phrase.span().start() - 1;
        int word = parse.tag(before) == Tag.AUX && !words.introducesName(parse.key(before)) ? before - 1 : before;
        boolean object = parse.tag(word) == Tag.PRON && words.introducesName(parse.key(word - 1));
        boolean subject = words.introducesName(parse.key(word))
                && !mentions.text().quotations().words().has(Use.CALLING, parse.key(word));
        int self = mentions.headedBy(object ? word : word - 1);
        return (object || subject) && self >= 0 && mentions.get(self).isSpeaker();
    }

    boolean isNarrated(int mention) {
        return mentions.text().quotations().isNarrated(mentions.get(mention).head());
    }

    boolean isCapitalised(int mention) {
        return mentions.parse().isCapitalised(mentions.get(mention).head());
    }

    boolean isNarrator(int mention) {
        return mentions.get(mention).isSpeaker() && isNarrated(mention);
    }

    /** A name that the whole text treats as a person's, unlike "Hullo"; where names are not grouped, any name. */
    boolean isPersonsName(int mention) {
        Identities identities = mentions.identities();
        return mentions.get(mention).kind() == Kind.NAME
                && (identities.of(mention) >= 0
                        ? identities.get(identities.of(mention)).person()
                        : !groupsNames);
    }

    /** Whether it is a name in the user's table. */
    boolean isListed(int mention) {
        int identity = mentions.identities().of(mention);
        return identity >= 0 && mentions.identities().get(identity).standing() == Identities.Standing.KNOWN;
    }

    /** A noun phrase, or a name that is only a capitalised one: "the Coroner". */
    boolean isDescription(int mention) {
        CandidateMention phrase = mentions.get(mention);
        return phrase.kind() == Kind.NOMINAL
                || (phrase.kind() == Kind.NAME
                        && !isPersonsName(mention)
                        && !isListed(mention)
                        && mentions.parse()
                                .feature(phrase.span().start(), "PronType")
                                .equals("Art"));
    }

    /** Whether someone is named not far from a mention. */
    boolean isPresent(int entity, int mention) {
        List<Integer> own = outcome.entities().get(entity);
        int at = Math.abs(Collections.binarySearch(own, mention) + 1);
        int head = mentions.get(mention).head();
        IntPredicate near = i ->
                i >= 0 && i < own.size() && Math.abs(mentions.get(own.get(i)).head() - head) < SCENE;
        return IntStream.concat(IntStream.iterate(at - 1, near, i -> i - 1), IntStream.iterate(at, near, i -> i + 1))
                .anyMatch(i -> isPersonsName(own.get(i)));
    }

    /** The mentions within a turn's opening that have an entity. */
    IntStream mentionsIn(int turn) {
        return turns.get(turn).opening().map(mentions::headedBy).filter(mention -> entityOf(mention) >= 0);
    }

    /**
     * Whether an entity may say a turn. A tag binds: a name to its bearer, a pronoun to its gender and number, and a
     * description such as "the landlady" to its noun as well. Whoever is addressed does not speak.
     */
    boolean admits(int turn, int entity) {
        int tag = turns.get(turn).tag().subject();
        if (entity >= 0
                && entity != entityOf(tag)
                && profile(entity).standing() == Standing.NO_PERSON
                && tagCount(entity) == 0) {
            return false;
        }
        if (tag < 0) {
            return !isAddressed(turn, entity);
        }
        CandidateMention subject = mentions.get(tag);
        int linked = entityOf[tag];
        if (SpeechTags.isSure(subject) || subject.agreement().person() < 3) {
            return entity == linked;
        }
        if (entity == SpeakerChoice.UNKNOWN) {
            // A description that is linked to a name may yet be someone new.
            return linked < 0 || (!subject.isPronoun() && profile(linked).standing() == Standing.NAMED);
        }
        if (isAddressed(turn, entity)) {
            return false;
        }
        return subject.isPronoun()
                ? profile(entity).admits(subject.agreement())
                        && (profile(entity).standing() != Standing.NO_PERSON || tagCount(entity) > 0)
                : (entity == linked && profile(entity).standing() != Standing.NAMED) || fitsNoun(turn, tag, entity);
    }

    private boolean isAddressed(int turn, int entity) {
        int hearer = turns.get(turn).tag().hearer();
        return (hearer >= 0 && entity == entityOf[hearer] && SpeechTags.isSure(mentions.get(hearer)))
                || Wording.holds(called[turn], entity);
    }

    /** Someone named, if the text often uses the noun for them, the noun suits anyone, or the other party calls them. */
    private boolean fitsNoun(int turn, int description, int entity) {
        SpeakerProfile profile = profile(entity);
        return profile.standing() == Standing.NAMED
                && profile.admits(mentions.get(description).agreement())
                && (profile.uses(mentions.get(description)) > 1
                        || isVague(description)
                        || IntStream.concat(called(turn - 1), called(turn + 1)).anyMatch(other -> other == entity));
    }

    /** Whether a description, such as "the other", could be of anyone who is known already. */
    boolean isVague(int description) {
        CandidateMention phrase = mentions.get(description);
        return mentions.parse().feature(phrase.span().start(), "Definite").equals("Def")
                && mentions.text()
                        .quotations()
                        .words()
                        .has(Use.VAGUE, mentions.parse().key(phrase.head()));
    }
}
