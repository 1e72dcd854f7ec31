package org.arpent.resolution.speaker;

import static org.arpent.resolution.speaker.Evidence.size;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.learn.Features;
import org.arpent.learn.Hash;
import org.arpent.resolution.link.Decision;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.speaker.SpeechTurn.Gap;

/**
 * Who may say each turn, and what speaks for each: the tags and vocatives around the turn, the {@linkplain
 * NarrationFeatures narration}, and what is said. For one thread.
 */
final class SpeakerFeatures {
    /** How many turns to either side are read for a name in a tag, and how many for anything else. */
    private static final int NAMED_TURNS = 30;

    private static final int NEAR_TURNS = 6;
    /** How many of the nearest speakers on one side become candidates. */
    private static final int NEAREST = 4;

    private final Dialogue dialogue;
    private final List<SpeechTurn> turns;
    private final CandidateMentions mentions;
    private final Parse parse;
    private final NarrationFeatures narration;
    private final SpeechHabits calls;
    private final SpeechHabits isCalled;
    private final SpeechHabits says;

    /**
     * Reads the whole text.
     *
     * @param unread the words of narration to pass over, because training hides them
     */
    SpeakerFeatures(Dialogue dialogue, BitSet unread) {
        this.dialogue = dialogue;
        turns = dialogue.turns;
        mentions = dialogue.mentions;
        parse = mentions.parse();
        narration = new NarrationFeatures(dialogue, unread);
        calls = new SpeechHabits(dialogue, this::formsOfAddress);
        isCalled = new SpeechHabits(
                dialogue, turn -> IntStream.concat(formsOfAddress(turn - 1), formsOfAddress(turn + 1)));
        says = new SpeechHabits(dialogue, turn -> turns.get(turn).opening().map(parse::form));
    }

    /** The head and the last word of each vocative, so that "my dear papa" is "papa" and "Mr. Vane" is not "Mrs. Vane". */
    private IntStream formsOfAddress(int turn) {
        return dialogue.vocatives(turn)
                .mapToObj(mentions::get)
                .mapToInt(phrase -> Hash.of(
                        parse.form(phrase.head()), parse.form(phrase.wording().coreEnd() - 1)));
    }

    SpeakerChoice of(int turn) {
        Evidence evidence = new Evidence();
        readOwnTag(turn, evidence);
        for (int side = -1; side <= 1; side += 2) {
            readTags(turn, side, evidence);
            readVocatives(turn, side, evidence);
            narration.read(turn, side, evidence);
        }
        dialogue.claimed(turn).forEach(entity -> evidence.local(evidence.propose(entity), "names itself", 0, 0));
        dialogue.mentionsIn(turn)
                .filter(mention -> mentions.get(mention).agreement().person() == 3)
                .forEach(mention -> evidence.local(
                        dialogue.entityOf(mention),
                        "spoken of",
                        dialogue.kind(mention),
                        turns.get(turn).vocatives().contains(mention) ? 1 : 0));
        int[] known = evidence.proposed()
                .filter(entity -> dialogue.admits(turn, entity))
                .toArray();
        IntStream.of(known).forEach(entity -> describe(turn, entity, evidence));
        evidence.scene(
                SpeakerChoice.UNKNOWN,
                "unknown",
                dialogue.kind(turns.get(turn).tag().subject()),
                0);
        IntStream unknown = IntStream.of(SpeakerChoice.UNKNOWN)
                .filter(entity -> known.length == 0 || dialogue.admits(turn, entity));
        return evidence.choice(
                IntStream.concat(unknown, IntStream.of(known)).toArray(),
                pattern(turn, "again"),
                pattern(turn, "in turn"));
    }

    /** Whom the link model took the tag's subject for. It is surer of an antecedent in the narration just before. */
    private void readOwnTag(int turn, Evidence evidence) {
        int subject = turns.get(turn).tag().subject();
        if (dialogue.entityOf(subject) >= 0) {
            Decision link = dialogue.outcome.decisions().get(subject);
            int head =
                    link.antecedent() < 0 ? -1 : mentions.get(link.antecedent()).head();
            boolean recent = turn == 0 || head >= turns.get(turn - 1).end();
            int reach = head < 0 ? 0 : mentions.text().quotations().isQuoted(head) ? 1 : recent ? 2 : 3;
            int kind = Hash.of(dialogue.kind(subject), dialogue.paragraphs ? 1 : 0);
            evidence.local(evidence.propose(dialogue.entityOf(subject)), "tag", kind, reach);

            evidence.local(dialogue.entityOf(subject), "tag's link", kind, (int) (4 * link.probability()));
        }
    }

    /** Whom the tags of the nearest turns on one side name. */
    private void readTags(int turn, int side, Evidence evidence) {
        Set<Integer> seen = new HashSet<>();
        Map<Integer, Integer> counts = new HashMap<>();
        int widest = 0;
        for (int distance = 1; distance <= NAMED_TURNS && dialogue.holds(turn + side * distance); distance++) {
            int at = turn + side * distance;
            widest = Math.max(widest, dialogue.gapTowards(at, side).ordinal());
            int subject = turns.get(at).tag().subject();
            int entity = dialogue.entityOf(subject);
            boolean sure = dialogue.sureSpeaker(at) >= 0;
            if (!sure && entity >= 0 && distance <= NEAR_TURNS) {
                evidence.scene(
                        evidence.propose(entity),
                        "linked by a tag",
                        side * Math.min(distance, 3),
                        Hash.of(dialogue.kind(subject), widest / 3));
            } else if (sure && seen.size() < NEAREST && seen.add(entity)) {
                evidence.scene(evidence.propose(entity), "tagged, by rank", side * seen.size(), widest);
                evidence.scene(entity, "tagged, by distance", side * size(distance), widest);
            }
            if (sure && widest < Gap.BREAK.ordinal()) {
                counts.merge(entity, 1, Integer::sum);
            }
        }
        counts.forEach((entity, count) -> evidence.scene(entity, "tags nearby", side, size(count)));
    }

    /** Whom the nearest turns on one side address. */
    private void readVocatives(int turn, int side, Evidence evidence) {
        boolean close = true;
        for (int distance = 1;
                distance <= NEAR_TURNS && dialogue.gapTowards(turn + side * distance, side) != Gap.BREAK;
                distance++) {
            int at = turn + side * distance;
            close &= distance <= 3 && dialogue.gapTowards(at, side).keepsConversation();
            int hearer = turns.get(at).tag().hearer();
            for (int mention : IntStream.concat(dialogue.vocatives(at), IntStream.of(hearer))
                    .filter(each -> dialogue.entityOf(each) >= 0)
                    .toArray()) {
                int entity = evidence.propose(dialogue.entityOf(mention));
                int kind = Hash.of(dialogue.kind(mention), mention == hearer ? 1 : 0);
                evidence.scene(entity, "addressed nearby", side, kind);
                if (close) {
                    evidence.local(entity, "addressed", side * distance, kind);
                }
            }
        }
    }

    /** What the whole text tells of a candidate. */
    private void describe(int turn, int entity, Evidence evidence) {
        SpeakerProfile profile = dialogue.profile(entity);
        int subject = turns.get(turn).tag().subject();
        int standing = Hash.of(profile.standing().ordinal(), profile.plural() ? 1 : 0);
        evidence.scene(entity, "standing", standing, dialogue.kind(subject));
        evidence.scene(entity, "mentions", standing, size(profile.size()) / 2);
        evidence.scene(entity, "tags", size(dialogue.tagCount(entity)), size(turns.size()) / 4);

        evidence.local(entity, "calls", calls.fit(turn, entity), 0);
        evidence.local(entity, "is called", isCalled.fit(turn, entity), 0);
        evidence.local(entity, "says", says.fit(turn, entity), 0);
        IntStream.concat(dialogue.vocatives(turn - 1), dialogue.vocatives(turn + 1))
                .mapToObj(mentions::get)
                .filter(phrase -> phrase.kind() == CandidateMention.Kind.NOMINAL)
                .forEach(phrase -> evidence.local(
                        entity,
                        "gender of address",
                        phrase.agreement().gender().ordinal(),
                        profile.gender().ordinal()));
        if (subject >= 0 && mentions.get(subject).kind() == CandidateMention.Kind.NOMINAL) {
            evidence.local(
                    entity, "noun", size(profile.uses(mentions.get(subject))), dialogue.isVague(subject) ? 1 : 0);
        }
    }

    /** The features of how a turn follows the two before it. */
    private int[] pattern(int index, String name) {
        SpeechTurn turn = turns.get(index);
        Features features = new Features();
        if (turn.gap() != Gap.BREAK) {
            SpeechTurn last = turns.get(index - 1);
            int pattern = name.hashCode();
            int gap = Hash.of(turn.gap().ordinal(), dialogue.paragraphs ? 1 : 0);
            int adjoins = turn.gap() == Gap.NONE ? 1 : 0;
            int tag = dialogue.kind(turn.tag().subject());
            features.add(pattern, 0, turn.gap().ordinal());
            features.add(pattern, 1, gap);
            features.add(pattern, 2, gap, last.gap().ordinal());
            features.add(pattern, 3, gap, tag);
            features.add(
                    pattern, 4, Hash.of(adjoins, tag), dialogue.kind(last.tag().subject()));
            features.add(pattern, 5, parse.lemma(turn.tag().verb()));
            features.add(pattern, 6, parse.form(last.end() - 2), adjoins);
            features.add(pattern, 7, parse.form(turn.start() + 1));
            features.add(pattern, 8, size(last.end() - last.start()) / 2);

            features.add(pattern, 9, gap, parse.sentenceStart(turn.start()) == turn.start() ? 0 : 1);
        }
        return features.toArray();
    }
}
