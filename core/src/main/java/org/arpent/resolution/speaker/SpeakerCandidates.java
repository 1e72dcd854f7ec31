package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.Quotations;
import org.arpent.analysis.tree.Parse;
import org.arpent.learn.Hash;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.AgreementTraits;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.speaker.Cue.Role;

/**
 * Who may say each turn, and what speaks for each: the cues of the turn and of its neighbours, who has spoken lately,
 * and who the narration has just mentioned. For one thread.
 */
final class SpeakerCandidates {
    /** Stands for a speaker who is none of the others. */
    static final int UNKNOWN = -1;

    private static final int NEIGHBOURS = 4;
    private static final int LATEST = 5;
    private static final int ON_STAGE = 400;

    // The training excerpts are short and have lost their paragraphs, so these two weights were set on whole novels.
    private static final float ACTS_IN_PARAGRAPH = 2.5f;
    private static final float NAMES_ITSELF = 1;

    private final List<SpeechTurn> turns;
    private final CandidateMentions mentions;
    private final Parse parse;
    private final Quotations speech;
    private final int[] entityOf;
    private final Outcome outcome;
    private final Map<Integer, SpeakerProfile> profiles = new HashMap<>();
    private final Map<Integer, Integer> tagCounts = new HashMap<>();
    /** The entities that tags have named so far, and those that the narration has; the latest first. */
    private final List<Integer> tagged = new ArrayList<>();

    private final List<Integer> narrated = new ArrayList<>();
    private final Map<Integer, Integer> lastNarrated = new HashMap<>();

    private int nextMention;

    /**
     * One who may say a turn.
     *
     * @param entity an index into the outcome's entities, or {@link #UNKNOWN}
     * @param prior what adds to the score besides the features' weights
     */
    record Candidate(int entity, int[] features, float prior) {}

    private SpeakerCandidates(List<SpeechTurn> turns, Outcome outcome, Quotations speech) {
        this.turns = turns;
        this.outcome = outcome;
        this.mentions = outcome.mentions();
        this.parse = mentions.parse();
        this.speech = speech;
        this.entityOf = outcome.entityOfMention();

        turns.stream()
                .filter(turn -> turn.tag() >= 0)
                .forEach(turn -> tagCounts.merge(entityOf[turn.tag()], 1, Integer::sum));
    }

    /** The candidates of each turn, the unknown speaker first. */
    static List<List<Candidate>> of(List<SpeechTurn> turns, Outcome outcome, Quotations speech) {
        SpeakerCandidates candidates = new SpeakerCandidates(turns, outcome, speech);
        return IntStream.range(0, turns.size()).mapToObj(candidates::next).toList();
    }

    private List<Candidate> next(int index) {
        SpeechTurn turn = turns.get(index);
        readNarration(turn.start());
        if (turn.gap() == SpeechTurn.Gap.BREAK) {
            tagged.removeIf(entity -> turn.start() - lastNarrated.getOrDefault(entity, 0) > ON_STAGE);
        }
        Map<Integer, Set<String>> features = new LinkedHashMap<>();
        BiConsumer<Integer, String> add = (entity, feature) ->
                features.computeIfAbsent(entity, any -> new LinkedHashSet<>()).add(feature);
        for (Cue cue : turn.cues()) {
            if (cue.role() != Role.TOPIC) {
                add.accept(entityOf[cue.mention()], cue.role().name());
            }
            if (cue.role().isTag() || cue.role() == Role.VOCATIVE) {
                add.accept(
                        entityOf[cue.mention()],
                        (cue.role().isTag() ? "TAG" : "VOCATIVE") + " as " + kind(cue.mention()));
            }
        }
        addNeighbours(index, -1, add);
        addNeighbours(index, 1, add);
        for (int rank = 0; rank < tagged.size(); rank++) {
            add.accept(tagged.get(rank), "tagged " + Math.min(rank, 2) + " ago");
        }
        for (int rank = 0; rank < narrated.size(); rank++) {
            if (turn.start() - lastNarrated.getOrDefault(narrated.get(rank), 0) < ON_STAGE) {
                add.accept(narrated.get(rank), "narrated " + Math.min(rank, 3) + " ago");
            }
        }
        features.remove(UNKNOWN);
        List<Candidate> candidates = new ArrayList<>();
        candidates.add(new Candidate(UNKNOWN, hashed(List.of("unknown", "unknown, tag " + kind(turn.tag()))), 0));
        features.forEach((entity, own) -> {
            describe(entity, turn, own);
            candidates.add(new Candidate(
                    entity,
                    hashed(own),
                    typesetting(entity, turn) - (own.contains("TOPIC as NAME") ? NAMES_ITSELF : 0)));
        });
        if (turn.tag() >= 0 && entityOf[turn.tag()] >= 0) {
            bringForward(tagged, entityOf[turn.tag()]);
        }
        return candidates;
    }

    /** The tags and vocatives of the nearest turns on one side, within the conversation. */
    private void addNeighbours(int index, int step, BiConsumer<Integer, String> add) {
        boolean close = true;
        for (int distance = 1, at = index + step;
                distance <= NEIGHBOURS && at >= 0 && at < turns.size();
                distance++, at += step) {
            SpeechTurn.Gap gap = turns.get(step > 0 ? at : at + 1).gap();
            if (gap == SpeechTurn.Gap.BREAK) {
                return;
            }
            close &= gap.keepsConversation();
            for (Cue cue : turns.get(at).cues()) {
                int entity = entityOf[cue.mention()];
                if (cue.role().isTag()) {
                    add.accept(entity, "tagged nearby " + step);
                } else if (cue.role() == Role.VOCATIVE || cue.role() == Role.HEARER) {
                    boolean telling = close
                            && distance <= 2
                            && mentions.get(cue.mention()).kind() != CandidateMention.Kind.NOMINAL;
                    add.accept(entity, telling ? "addressed at " + step * distance : "addressed nearby");
                }
            }
        }
    }

    private void describe(int entity, SpeechTurn turn, Set<String> features) {
        SpeakerProfile profile = profiles.computeIfAbsent(
                entity, any -> SpeakerProfile.of(outcome.entities().get(entity), mentions, speech));
        features.add("is " + profile.standing() + (profile.plural() ? " plural" : ""));
        features.add("size " + (profile.size() < 3 ? 0 : profile.size() < 10 ? 1 : profile.size() < 30 ? 2 : 3));
        features.add("tags " + Math.min(3, tagCounts.getOrDefault(entity, 0)));
        turn.mentions(Role.TOPIC)
                .filter(mention -> entityOf[mention] == entity)
                .forEach(mention -> features.add("TOPIC as " + kind(mention)));
        if (turn.tag() >= 0) {
            CandidateMention tag = mentions.get(turn.tag());
            boolean clash = AgreementTraits.differ(tag.agreement().gender(), profile.gender())
                    || tag.isSpeaker() != (profile.standing() == SpeakerProfile.Standing.NARRATOR)
                    || (tag.agreement().number() == AgreementTraits.Count.PLURAL) != profile.plural();
            if (entityOf[turn.tag()] != entity) {
                features.add(clash ? "clashes with the tag" : "may be the tag's " + kind(turn.tag()));
            }
        }
    }

    /** Who acts in a turn's own paragraph is nearly always who speaks. */
    private float typesetting(int entity, SpeechTurn turn) {
        if (!speech.hasParagraphs()) {
            return 0;
        }
        float prior = 0;
        for (Cue cue : turn.cues()) {
            int paragraph = parse.paragraph(mentions.get(cue.mention()).head());
            boolean own = paragraph >= parse.paragraph(turn.start()) && paragraph <= parse.paragraph(turn.end() - 1);
            if (entityOf[cue.mention()] == entity
                    && own
                    && (cue.role() == Role.ACTOR_BEFORE || cue.role() == Role.ACTOR_AFTER)) {
                prior = ACTS_IN_PARAGRAPH;
            }
        }
        return prior;
    }

    private String kind(int mention) {
        return mention < 0
                ? "none"
                : mentions.get(mention).isSpeaker()
                        ? "I"
                        : mentions.get(mention).kind().name();
    }

    private void readNarration(int end) {
        for (; nextMention < mentions.size() && mentions.get(nextMention).span().start() < end; nextMention++) {
            CandidateMention phrase = mentions.get(nextMention);
            if (entityOf[nextMention] >= 0 && SpeechTags.isPerson(phrase) && !speech.isSpoken(phrase.head())) {
                bringForward(narrated, entityOf[nextMention]);
                lastNarrated.put(entityOf[nextMention], phrase.head());
            }
        }
    }

    private static void bringForward(List<Integer> latest, Integer entity) {
        latest.remove(entity);
        latest.add(0, entity);
        if (latest.size() > LATEST) {
            latest.remove(LATEST);
        }
    }

    private static int[] hashed(Collection<String> features) {
        return features.stream().mapToInt(Hash::of).toArray();
    }
}
