package org.arpent.resolution.speaker;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.arpent.resolution.speaker.SpeakerChain.Marginals;
import org.junit.jupiter.api.Test;

class SpeakerChainTest {
    private static final int TURNS = 5;
    private static final int[] ENTITIES = {SpeakerChoice.UNKNOWN, 4, 7};

    // Each turn has eight features of its own: three for its candidates, three for entering, and two for the patterns.
    private final double[] weights = new Random(3).doubles(8 * TURNS, -2, 2).toArray();

    private static SpeakerChoice choice(int turn) {
        int at = 8 * turn;
        return new SpeakerChoice(
                ENTITIES,
                new int[][] {{at}, {at + 1}, {at + 2}},
                new int[][] {{at + 3}, {at + 4}, {at + 5}},
                new int[] {at + 6},
                new int[] {at + 7});
    }

    @Test
    void agreesWithASumOverEveryChoiceOfSpeakers() {
        double[] expected = new double[weights.length];
        double total = 0;
        for (int code = 0; code < Math.pow(3, TURNS); code++) {
            int[] active = features(code);
            double weight = Math.exp(IntStream.of(active)
                    .mapToDouble(feature -> weights[feature])
                    .sum());
            IntStream.of(active).forEach(feature -> expected[feature] += weight);
            total += weight;
        }
        List<SpeakerChoice> choices =
                IntStream.range(0, TURNS).mapToObj(SpeakerChainTest::choice).toList();
        Marginals[] marginals = new SpeakerChain(choices, feature -> weights[feature]).marginals();
        for (int turn = 0; turn < TURNS; turn++) {
            double sum = total;
            double[] own = IntStream.range(8 * turn, 8 * turn + 8)
                    .mapToDouble(feature -> expected[feature] / sum)
                    .toArray();
            assertArrayEquals(new double[] {own[0], own[1], own[2]}, marginals[turn].candidates(), 1e-9);
            assertArrayEquals(new double[] {own[3], own[4], own[5]}, marginals[turn].entering(), 1e-9);
            assertEquals(own[6], marginals[turn].again(), 1e-9);
            assertEquals(own[7], marginals[turn].inTurn(), 1e-9);
        }
    }

    /** The features that hold when the digits of a number in base 3 are the places of the speakers. */
    private static int[] features(int code) {
        int[] places = IntStream.range(0, TURNS)
                .map(turn -> code / (int) Math.pow(3, turn) % 3)
                .toArray();
        return IntStream.range(0, TURNS)
                .flatMap(turn -> {
                    int place = places[turn];
                    boolean again = place > 0 && turn > 0 && places[turn - 1] == place;
                    boolean inTurn = place > 0 && turn > 1 && places[turn - 2] == place;
                    return IntStream.of(8 * turn + place, 8 * turn + (again ? 6 : inTurn ? 7 : 3 + place));
                })
                .toArray();
    }
}
