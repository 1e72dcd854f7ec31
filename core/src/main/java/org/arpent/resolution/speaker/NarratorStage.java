package org.arpent.resolution.speaker;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.arpent.analysis.quotation.SpeechWords.Use;
import org.arpent.analysis.tree.Parse;
import org.arpent.analysis.tree.Tag;
import org.arpent.resolution.entity.EntityStage;
import org.arpent.resolution.entity.Regrouping;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.name.NameWords;

/**
 * Finds the narrator's name: one that the narrator claims, or by which others call whoever then says "I answered" or is
 * the "me" of "she said to me", and that the narration itself hardly uses.
 */
public final class NarratorStage implements EntityStage {
    private static final int CLAIM = 3;
    private static final float LEAST_SHARE = 0.55f;
    /** The narration may have one in so many of the uses of its own narrator's name. */
    private static final int USES_PER_NARRATED = 6;

    @Override
    public Outcome apply(Outcome outcome) {
        CandidateMentions mentions = outcome.mentions();
        if (IntStream.range(0, mentions.size()).noneMatch(mention -> isNarrator(mentions, mention))) {
            return outcome;
        }
        Regrouping regrouping = new Regrouping(outcome);
        votes(outcome).forEach((narrator, votes) -> {
            votes.entrySet()
                    .removeIf(vote -> vote.getValue() <= 0
                            || vote.getKey() < 0
                            || isToldOf(outcome.entities().get(vote.getKey()), mentions));
            // Stray exclamations pass for names too, so only the best two compete.
            float all = votes.values().stream()
                            .sorted(Comparator.reverseOrder())
                            .limit(2)
                            .mapToInt(Integer::intValue)
                            .sum()
                    + 0.5f;
            votes.entrySet().stream()
                    .max(Map.Entry.comparingByValue())
                    .filter(best -> best.getValue() > LEAST_SHARE * all)
                    .ifPresent(best -> give(
                            outcome.entities().get(best.getKey()),
                            narrator,
                            best.getValue() / all,
                            mentions,
                            regrouping));
        });
        return regrouping.outcome();
    }

    /** Gives the narrator an entity's names, and what others say of it. */
    private void give(
            List<Integer> entity, int narrator, float probability, CandidateMentions mentions, Regrouping regrouping) {
        for (int mention : entity) {
            if (mentions.get(mention).kind() == CandidateMention.Kind.NAME) {
                regrouping.move(mention, narrator, probability);
            } else if (mentions.text()
                    .quotations()
                    .isSpoken(mentions.get(mention).head())) {
                regrouping.carry(mention, narrator);
            }
        }
    }

    private boolean isNarrator(CandidateMentions mentions, int mention) {
        return mention >= 0
                && mentions.get(mention).isSpeaker()
                && mentions.text().quotations().isNarrated(mentions.get(mention).head());
    }

    /** For each narrator's entity, the votes for the entities whose name may be its own. */
    private Map<Integer, Map<Integer, Integer>> votes(Outcome outcome) {
        CandidateMentions mentions = outcome.mentions();
        int[] entityOf = outcome.entityOfMention();
        Map<Integer, Map<Integer, Integer>> votes = new TreeMap<>();
        Function<Integer, Map<Integer, Integer>> of =
                self -> votes.computeIfAbsent(entityOf[self], any -> new TreeMap<>());
        for (int mention = 0, self = -1; mention < mentions.size(); mention++) {
            self = isNarrator(mentions, mention) ? mention : self;
            if (self >= 0
                    && mentions.text()
                            .quotations()
                            .isNarrated(mentions.get(mention).head())
                    && isOwnName(mentions, mention)) {
                of.apply(self).merge(entityOf[mention], CLAIM, Integer::sum);
            }
        }
        Dialogue dialogue = new Dialogue(outcome);
        List<SpeechTurn> turns = dialogue.turns;
        for (int t = 0; t < turns.size(); t++) {
            SpeechTag tag = turns.get(t).tag();
            if (isNarrator(mentions, tag.hearer())) {
                dialogue.called(t).forEach(entity -> of.apply(tag.hearer()).merge(entity, 1, Integer::sum));
            }
            if (!isNarrator(mentions, tag.subject())) {
                continue;
            }
            Map<Integer, Integer> own = of.apply(tag.subject());
            dialogue.claimed(t).forEach(entity -> own.merge(entity, CLAIM, Integer::sum));
            for (int other = Math.max(0, t - 1); other <= Math.min(turns.size() - 1, t + 1); other++) {
                int vote = other == t
                        ? -CLAIM
                        : turns.get(Math.max(other, t)).gap().keepsConversation() ? 1 : 0;
                dialogue.called(other).forEach(entity -> own.merge(entity, vote, Integer::sum));
            }
        }
        votes.remove(-1);
        return votes;
    }

    /** "I am Ann", "my name is Ann", "call me Ann", "je m'appelle Anne". */
    static boolean isOwnName(CandidateMentions mentions, int mention) {
        CandidateMention phrase = mentions.get(mention);
        Parse parse = mentions.parse();
        if (phrase.kind() != CandidateMention.Kind.NAME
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

    /** Whether the narration names the entity as it does anyone else. */
    private boolean isToldOf(List<Integer> entity, CandidateMentions mentions) {
        List<Integer> names = entity.stream()
                .filter(mention -> mentions.get(mention).kind() == CandidateMention.Kind.NAME)
                .toList();
        long told = names.stream()
                .filter(mention -> mentions.text()
                                .quotations()
                                .isNarrated(mentions.get(mention).head())
                        && !isOwnName(mentions, mention))
                .count();
        return told * USES_PER_NARRATED > names.size();
    }
}
