package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.Wording;
import org.arpent.resolution.speaker.Alias.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Reads the votes for which aliases are one person: two that take the same side of a conversation, or one that answers to the
 * other. Two that answer each other, or speak of each other, lose votes. For one thread.
 */
final class AliasVotes {
    /** The least votes that decide. Saying "I am Ann" is worth as many. */
    static final int ENOUGH = 4;

    private static final int FARTHEST_TURN = 6;
    private static final int JUST_BEFORE = 60;

    /** The narration may have one in so many of the uses of a spoken name. */
    private static final int USES_PER_NARRATED = 6;

    private final Dialogue dialogue;
    private final CandidateMentions mentions;

    /** By the index of their entity, and by the hash of their noun. */
    final Map<Integer, Alias> names = new LinkedHashMap<>();

    final Map<Integer, Alias> descriptions = new LinkedHashMap<>();

    /** For each turn, what its tag calls the speaker. */
    private final List<@Nullable Alias> tagged = new ArrayList<>();

    AliasVotes(Dialogue dialogue) {
        this.dialogue = dialogue;
        mentions = dialogue.mentions;
        dialogue.turns.forEach(turn -> tagged.add(speaker(turn.tag().subject())));
        readNarration();
        IntStream.range(0, tagged.size()).forEach(this::read);
    }

    private @Nullable Alias speaker(int subject) {
        if (subject < 0 || !dialogue.isDescription(subject)) {
            return named(subject);
        }
        CandidateMention phrase = mentions.get(subject);
        Alias alias = descriptions.computeIfAbsent(
                noun(subject),
                any -> new Alias(Kind.DESCRIPTION, -1, phrase.agreement().gender()));
        alias.mentions.add(subject);
        boolean anyone = dialogue.isVague(subject) || phrase.agreement().number() == AgreementTraits.Count.PLURAL;
        return anyone && !dialogue.isCapitalised(subject) ? null : alias;
    }

    private int noun(int mention) {
        Wording wording = mentions.get(mention).wording();
        return dialogue.isCapitalised(mention) ? ~wording.core() : wording.lemma();
    }

    /** The alias of a person's name, or of the narrator's "I". */
    private @Nullable Alias named(int mention) {
        int entity = dialogue.entityOf(mention);
        if (entity < 0 || !(dialogue.isNarrator(mention) || dialogue.isPersonsName(mention))) {
            return null;
        }
        return names.computeIfAbsent(entity, this::ofEntity);
    }

    private Alias ofEntity(int entity) {
        List<Integer> uses = dialogue.outcome.entities().get(entity).stream()
                .filter(dialogue::isPersonsName)
                .toList();
        long told = uses.stream()
                .filter(use -> dialogue.isNarrated(use) && !dialogue.isOwnName(use))
                .count();
        SpeakerProfile profile = dialogue.profile(entity);
        Kind kind = profile.standing() == SpeakerProfile.Standing.NARRATOR
                ? Kind.NARRATOR
                : told * USES_PER_NARRATED > uses.size() ? Kind.NAME : Kind.SPOKEN_NAME;
        Alias alias = new Alias(kind, entity, profile.gender());
        alias.listed = uses.stream().anyMatch(dialogue::isListed);
        alias.named = alias.listed;
        return alias;
    }

    /** Finds where the narrator gives a name, and the other uses of the capitalised descriptions. */
    private void readNarration() {
        for (int mention = 0, self = -1; mention < mentions.size(); mention++) {
            self = dialogue.isNarrator(mention) ? mention : self;
            if (self >= 0 && dialogue.isNarrated(mention) && dialogue.isOwnName(mention)) {
                vote(named(self), named(mention), ENOUGH);
            }
            Alias description = dialogue.isCapitalised(mention) ? descriptions.get(noun(mention)) : null;
            if (description != null && dialogue.entityOf(mention) >= 0 && dialogue.isDescription(mention)) {
                description.mentions.add(mention);
            }
        }
    }

    private void read(int turn) {
        Alias speaker = side(turn);
        if (dialogue.gapTowards(turn, 1).keepsConversation()) {
            vote(tagged.get(turn), tagged.get(turn - 1), Alias.OPPOSED);
        }
        vote(tagged.get(turn), sameSide(turn, -1), 1);
        int opening = dialogue.turns.get(turn).start() + 1;
        dialogue.mentionsIn(turn).forEach(mention -> {
            if (dialogue.isOwnName(mention)) {
                vote(
                        speaker,
                        descriptions.getOrDefault(
                                ~mentions.get(mention).wording().core(), named(mention)),
                        ENOUGH);
            } else if (mentions.get(mention).span().start() > opening) {
                // A name that opens a turn may be an echo, or an answer to "Who are you?"
                vote(tagged.get(turn), named(mention), Alias.OPPOSED);
            }
        });
        Alias hearer = hearer(turn);
        dialogue.vocatives(turn).mapToObj(this::named).distinct().forEach(called -> {
            if (called != null) {
                called.calls++;
                vote(hearer, called, 1);
            }
        });
    }

    /** Whom the tag names as the hearer, or else who answers, or else who spoke before. */
    private @Nullable Alias hearer(int turn) {
        Alias hearer = named(dialogue.turns.get(turn).tag().hearer());
        for (int side = 1; hearer == null && side >= -1; side -= 2) {
            hearer = dialogue.gapTowards(turn + side, side).keepsConversation() ? side(turn + side) : null;
        }
        return hearer != null ? hearer : narratorBefore(turn);
    }

    /** The narrator, if "I" comes just before a turn that has a tag and is answered without one. */
    private @Nullable Alias narratorBefore(int turn) {
        Alias speaker = tagged.get(turn);
        if (speaker == null
                || speaker.kind == Kind.NARRATOR
                || !dialogue.gapTowards(turn + 1, 1).keepsConversation()
                || dialogue.turns.get(turn + 1).tag().exists()) {
            return null;
        }
        int start = dialogue.turns.get(turn).start();
        return IntStream.range(Math.max(0, start - JUST_BEFORE), start)
                .map(mentions::headedBy)
                .filter(mention -> mention >= 0 && dialogue.isNarrator(mention))
                .boxed()
                .findFirst()
                .map(this::named)
                .orElse(null);
    }

    /** What a turn's tag calls its speaker, or else what one on the same side of the conversation does. */
    private @Nullable Alias side(int turn) {
        Alias alias = tagged.get(turn);
        for (int side = -1; alias == null && side <= 1; side += 2) {
            alias = sameSide(turn, side);
        }
        return alias;
    }

    private @Nullable Alias sameSide(int turn, int side) {
        for (int step = 1;
                step <= FARTHEST_TURN
                        && dialogue.gapTowards(turn + side * step, side).keepsConversation();
                step++) {
            if (step % 2 == 0 && tagged.get(turn + side * step) != null) {
                return tagged.get(turn + side * step);
            }
        }
        return null;
    }

    private static void vote(@Nullable Alias one, @Nullable Alias other, int count) {
        if (one != null && other != null) {
            one.vote(other, count);
        }
    }
}
