package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.SpeechWords.Use;
import org.arpent.document.Span;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMention.Kind;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.speaker.SpeakerProfile.Standing;
import org.arpent.resolution.speaker.SpeechTurn.Gap;

/** The turns of a text beside its entities, and who cannot say each turn whatever the weights are. For one thread. */
final class Dialogue {
    /** A turn of more quotations may report what others said to its speaker. */
    private static final int MOST_QUOTES = 3;

    final Outcome outcome;
    final CandidateMentions mentions;
    final List<SpeechTurn> turns;
    final boolean paragraphs;
    private final int[] entityOf;
    /** For each turn, the entities that it calls by name. */
    private final int[][] called;

    private final Map<Integer, Integer> tagCounts = new HashMap<>();
    private final Map<Integer, SpeakerProfile> profiles = new HashMap<>();

    Dialogue(Outcome outcome) {
        this(outcome, SpeechTurns.of(outcome));
    }

    Dialogue(Outcome outcome, List<SpeechTurn> turns) {
        this.outcome = outcome;
        this.turns = turns;
        mentions = outcome.mentions();
        paragraphs = mentions.text().quotations().hasParagraphs();
        entityOf = outcome.entityOfMention();
        called = IntStream.range(0, turns.size())
                .mapToObj(turn -> vocatives(turn)
                        .filter(mention -> mentions.get(mention).kind() == Kind.NAME)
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
                entity, any -> SpeakerProfile.of(outcome.entities().get(entity), mentions));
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
                .filter(mention -> NarratorStage.isOwnName(mentions, mention))
                .map(this::entityOf);
    }

    /** The mentions within a turn's quotations that have an entity. */
    IntStream mentionsIn(int turn) {
        return turns.get(turn).words().map(mentions::headedBy).filter(mention -> entityOf(mention) >= 0);
    }

    /**
     * Whether an entity may say a turn. A tag binds: a name to its bearer, a pronoun to its gender and number, and a
     * description such as "the landlady" to its noun as well. Whoever is addressed does not speak.
     */
    boolean admits(int turn, int entity) {
        int tag = turns.get(turn).tag().subject();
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
                : entity == linked || fitsNoun(turn, tag, entity);
    }

    private boolean isAddressed(int turn, int entity) {
        int hearer = turns.get(turn).tag().hearer();
        return (hearer >= 0 && entity == entityOf[hearer] && SpeechTags.isSure(mentions.get(hearer)))
                || (called[turn].length > 0
                        && turns.get(turn).quotes().size() <= MOST_QUOTES
                        && called(turn).anyMatch(other -> other == entity));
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
