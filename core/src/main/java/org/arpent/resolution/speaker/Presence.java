package org.arpent.resolution.speaker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.quotation.Quotations;
import org.arpent.resolution.mention.CandidateMention;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * Who is on the scene: whom the narration names, or calls "I", and whom others call by name. Pronouns and descriptions
 * are left out, since their links are less sure. Immutable.
 */
final class Presence {
    /** A name counts for 1/e at this many words from a turn. */
    private static final double FADING = 150;

    private static final int FARTHEST = 1000;

    /** For each entity, the words that show it on the scene, in order. */
    private final Map<Integer, List<Integer>> signs = new HashMap<>();

    Presence(List<SpeechTurn> turns, CandidateMentions mentions, int[] entityOf, Quotations speech) {
        for (int mention = 0; mention < mentions.size(); mention++) {
            CandidateMention phrase = mentions.get(mention);
            if (SpeechTags.isSure(phrase) && SpeechTags.isPerson(phrase) && speech.isNarrated(phrase.head())) {
                add(entityOf[mention], phrase);
            }
        }
        for (SpeechTurn turn : turns) {
            turn.mentions(Cue.Role.VOCATIVE)
                    .filter(mention -> SpeechTags.isSure(mentions.get(mention)))
                    .forEach(mention -> add(entityOf[mention], mentions.get(mention)));
        }
        signs.values().forEach(Collections::sort);
    }

    private void add(int entity, CandidateMention sign) {
        signs.computeIfAbsent(entity, any -> new ArrayList<>()).add(sign.head());
    }

    /** How many signs of the entity there are around a turn, each fading with its distance. */
    double around(SpeechTurn turn, int entity) {
        List<Integer> words = signs.getOrDefault(entity, List.of());
        int found = Collections.binarySearch(words, turn.start() - FARTHEST);
        double sum = 0;
        for (int i = found < 0 ? -found - 1 : found; i < words.size() && words.get(i) < turn.end() + FARTHEST; i++) {
            int distance = Math.max(0, Math.max(turn.start() - words.get(i), words.get(i) - turn.end()));
            sum += StrictMath.exp(-distance / FADING);
        }
        return sum;
    }
}
