package org.arpent.resolution.speaker;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.arpent.learn.FeatureIndex;

/**
 * Which words go with which speaker in this very text, as the turns show whose speaker is sure: who says "papa", say, or
 * who is answered with "sir". Immutable.
 */
final class SpeechHabits {
    private static final int MOST_NATS = 8;

    /** For each turn, the numbers of its distinct words. */
    private final int[][] words;

    // The uses of each word and of all words: by anyone, and by each speaker.
    private final int[] uses;
    private final Map<Integer, Map<Integer, Integer>> ownUses = new HashMap<>();
    private final Map<Integer, Integer> ownTotals = new HashMap<>();
    private int total;

    SpeechHabits(Dialogue dialogue, IntFunction<IntStream> wordsOfTurn) {
        FeatureIndex index = new FeatureIndex();
        words = IntStream.range(0, dialogue.turns.size())
                .mapToObj(turn ->
                        wordsOfTurn.apply(turn).map(index::add).distinct().toArray())
                .toArray(int[][]::new);
        uses = new int[index.size()];
        for (int turn = 0; turn < words.length; turn++) {
            int speaker = dialogue.sureSpeaker(turn);
            if (speaker >= 0) {
                for (int word : words[turn]) {
                    ownUses.computeIfAbsent(speaker, any -> new HashMap<>()).merge(word, 1, Integer::sum);
                    uses[word]++;
                }
                ownTotals.merge(speaker, words[turn].length, Integer::sum);
                total += words[turn].length;
            }
        }
    }

    /**
     * The sum, over a turn's words, of log((seen + 1) / (expected + 1)), where chance gives what is expected; on a scale
     * from -5 to 5.
     */
    int fit(int turn, int speaker) {
        Map<Integer, Integer> seen = ownUses.getOrDefault(speaker, Map.of());
        double share = ownTotals.getOrDefault(speaker, 0) / (double) Math.max(1, total);
        double ratio = 1;
        for (int word : words[turn]) {
            ratio *= (seen.getOrDefault(word, 0) + 1) / (uses[word] * share + 1);
        }
        double nats = StrictMath.log(ratio);
        return (int) Math.signum(nats) * Evidence.size((int) (2 * Math.min(MOST_NATS, Math.abs(nats)) + 0.5));
    }
}
