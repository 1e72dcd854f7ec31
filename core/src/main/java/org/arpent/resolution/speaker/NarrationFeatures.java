package org.arpent.resolution.speaker;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Relation;
import org.arpent.learn.Hash;
import org.arpent.resolution.mention.CandidateMentions;

/** What the narration around a turn tells of its speaker: whom it mentions, where, and in which role. For one thread. */
final class NarrationFeatures {
    /** How many words to either side are read for names, and how many for any mention. */
    private static final int NAMED_WORDS = 1000;

    private static final int MENTIONED_WORDS = 250;
    /** How many of the nearest people on one side become candidates. */
    private static final int NEAREST = 4;

    /** Where a mention stands, on its side of the turn. Stored weights depend on the order of this and the next. */
    private enum Zone {
        OWN_PARAGRAPH,
        BETWEEN_TURNS,
        NEIGHBOURS_PARAGRAPH,
        NO_PARAGRAPHS,
        BEYOND_NEIGHBOUR
    }

    /** The owner of a subject counts as that subject: "Ann's face fell". */
    private enum Role {
        MAIN_SUBJECT,
        SUBJECT,
        OWNER,
        ARGUMENT,
        OTHER
    }

    private final Dialogue dialogue;
    private final CandidateMentions mentions;
    private final Parse parse;
    /** The heads of the mentions of people in the narration, but for the subjects of tags; in order. */
    private final int[] heads;

    NarrationFeatures(Dialogue dialogue, BitSet unread) {
        this.dialogue = dialogue;
        mentions = dialogue.mentions;
        parse = mentions.parse();
        BitSet subjects = new BitSet();
        dialogue.turns.forEach(turn -> turn.tags().forEach(tag -> subjects.set(tag.subject())));
        heads = IntStream.range(0, parse.size())
                .filter(word ->
                        !unread.get(word) && !mentions.text().quotations().isQuoted(word))
                .map(mentions::headedBy)
                .filter(mention -> dialogue.entityOf(mention) >= 0
                        && !subjects.get(mention)
                        && SpeechTags.isPerson(mentions.get(mention)))
                .map(mention -> mentions.get(mention).head())
                .toArray();
    }

    /** Reads the side before a turn (-1) or after it (1). The words between its own quotations count as after it. */
    void read(int index, int side, Evidence evidence) {
        SpeechTurn turn = dialogue.turns.get(index);
        int found = Arrays.binarySearch(heads, turn.start());
        Set<Integer> seen = new HashSet<>();
        Set<Integer> subjects = new HashSet<>();
        Set<Integer> onStage = new HashSet<>();
        Map<Integer, Integer> names = new HashMap<>();
        for (int i = (found < 0 ? -found - 1 : found) + Math.min(side, 0); i >= 0 && i < heads.length; i += side) {
            int mention = mentions.headedBy(heads[i]);
            int entity = dialogue.entityOf(mention);
            int distance = side < 0 ? turn.start() - heads[i] : Math.max(0, heads[i] - turn.end());
            if (distance > NAMED_WORDS) {
                break;
            }
            boolean named = SpeechTags.isSure(mentions.get(mention));
            boolean acts = role(heads[i]).compareTo(Role.SUBJECT) <= 0;
            // Whoever does something in the narration is present. Others may only be thought of.
            if (named && acts && onStage.add(entity)) {
                evidence.scene(entity, "on stage", side, Evidence.size(distance));
            }
            if (named && names.merge(entity, 1, Integer::sum) == 1) {
                evidence.scene(entity, "named, by distance", side, Evidence.size(distance));
                if (names.size() <= NEAREST) {
                    evidence.scene(evidence.propose(entity), "named, by rank", side, names.size());
                }
            }
            if (distance <= MENTIONED_WORDS && dialogue.admits(index, entity)) {
                int rank = seen.size() < NEAREST && seen.add(entity) ? seen.size() : 0;
                boolean subject = acts && subjects.size() < NEAREST && subjects.add(entity);
                describe(index, side, mention, rank, subject ? subjects.size() : 0, evidence);
            }
        }
        names.forEach((entity, count) -> evidence.scene(entity, "names nearby", side, Evidence.size(count)));
    }

    /** A rank is that of the mention's entity among the nearest people or subjects, or 0 if it was met before. */
    private void describe(int index, int side, int mention, int rank, int subjectRank, Evidence evidence) {
        SpeechTurn turn = dialogue.turns.get(index);
        int head = mentions.get(mention).head();
        int entity = dialogue.entityOf(mention);
        Zone zone = zone(index, side, head);
        int place = Hash.of(side, zone.ordinal());
        int kind = dialogue.kind(mention);
        if (rank > 0 || subjectRank > 0) {
            evidence.scene(evidence.propose(entity), "mentioned", place, rank);
            evidence.scene(
                    entity,
                    "subject",
                    place,
                    Hash.of(subjectRank, dialogue.kind(turn.tag().subject())));
        }
        if (zone != Zone.BEYOND_NEIGHBOUR) {
            int edge = side < 0
                    ? turn.start() - 1
                    : Math.min(head, turn.quotes().get(0).end());
            int sentences = Math.min(3, Math.abs(parse.sentence(head) - parse.sentence(edge)));
            int role = role(head).ordinal();
            evidence.local(entity, "role", place, Hash.of(role, sentences));
            evidence.local(entity, "role and kind", Hash.of(side, sentences), Hash.of(role, kind));
            if (subjectRank > 0) {
                evidence.local(entity, "near subject", place, Hash.of(subjectRank, kind));
                evidence.local(
                        entity,
                        "near subject and tag",
                        place,
                        Hash.of(subjectRank, dialogue.kind(turn.tag().subject())));
            }

            if (sentences == 0) {
                evidence.local(entity, "role and stop", Hash.of(side, role), parse.form(parse.sentenceEnd(head) - 1));
            }
        }
    }

    private Zone zone(int index, int side, int word) {
        SpeechTurn turn = dialogue.turns.get(index);
        SpeechTurn other = dialogue.holds(index + side) ? dialogue.turns.get(index + side) : null;
        int neighbour = other == null ? -1 : side < 0 ? other.end() - 1 : other.start();
        boolean beyond = other != null && side * (word - neighbour) > 0;
        if (!dialogue.paragraphs) {
            return beyond ? Zone.BEYOND_NEIGHBOUR : Zone.NO_PARAGRAPHS;
        }
        if (!beyond
                && side * (parse.paragraph(word) - parse.paragraph(side < 0 ? turn.start() : turn.end() - 1)) <= 0) {
            return Zone.OWN_PARAGRAPH;
        }
        if (other != null && parse.paragraph(word) == parse.paragraph(neighbour)) {
            return Zone.NEIGHBOURS_PARAGRAPH;
        }
        return beyond ? Zone.BEYOND_NEIGHBOUR : Zone.BETWEEN_TURNS;
    }

    private Role role(int head) {
        boolean owner = parse.relation(head) == Relation.POSS || parse.relation(head) == Relation.DET;
        int noun = owner ? parse.tree().head(head) : head;
        if (parse.relation(noun) == Relation.NSUBJ) {
            Relation clause = parse.relation(parse.tree().head(noun));
            return clause == Relation.ROOT || clause == Relation.CONJ ? Role.MAIN_SUBJECT : Role.SUBJECT;
        }
        return owner ? Role.OWNER : parse.relation(head).isArgument() ? Role.ARGUMENT : Role.OTHER;
    }
}
