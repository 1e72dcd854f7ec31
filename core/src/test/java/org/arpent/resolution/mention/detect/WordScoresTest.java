package org.arpent.resolution.mention.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.arpent.Trees;
import org.arpent.analysis.tree.Parse;
import org.junit.jupiter.api.Test;

class WordScoresTest {
    @Test
    void theGradientOfABoundaryIsItsSlopeAtEachOutput() {
        Parse parse =
                new Parse(Trees.of("Lea/PROPN/2/nsubj saw/VERB/0/root the/DET/4/det boat/NOUN/2/obj", "Yes/INTJ/0/root")
                        .document());
        Random random = new Random(1);
        float[][] rows = new float[5][WordScores.size(0)];
        for (float[] row : rows) {
            for (int k = 0; k < row.length; k++) {
                row[k] = random.nextFloat() - 0.5f;
            }
        }
        WordScores scores = new WordScores(0, rows);
        for (Boundary side : Boundary.values()) {
            int word = side == Boundary.FIRST ? 2 : 3;
            WordScores gradient = new WordScores(0, new float[5][rows[0].length]);
            scores.propagate(parse, 3, false, side, word, 1, gradient);
            float before = scores.boundary(parse, 3, false, side, word);
            assertThat(before).isNotZero();
            for (int row = 0; row < rows.length; row++) {
                for (int k = 0; k < rows[row].length; k++) {
                    float kept = rows[row][k];
                    rows[row][k] += 0.5f;
                    float slope = (scores.boundary(parse, 3, false, side, word) - before) / 0.5f;
                    rows[row][k] = kept;
                    assertThat(gradient.rows()[row][k]).isCloseTo(slope, within(1e-5f));
                }
            }
            assertThat(gradient.rows()[4]).as("the next sentence").containsOnly(0);
        }
    }
}
