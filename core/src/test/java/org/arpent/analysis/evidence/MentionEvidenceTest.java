package org.arpent.analysis.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import org.arpent.Trees;
import org.arpent.analysis.encoder.Attention;
import org.arpent.analysis.encoder.EncodedWindow;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Span;
import org.junit.jupiter.api.Test;

class MentionEvidenceTest {
    private static final Parse PARSE = new Parse(
            Trees.of("Ada/PROPN/3/nsubj Brandt/PROPN/1/flat sold/VERB/0/root her/PRON/5/nmod:poss boat/NOUN/3/obj")
                    .document());
    private static final int FIRST_CHANNEL = 3;
    private static final int SIZE = FIRST_CHANNEL + 4;

    private static MentionEvidence evidence(Span span, int head, int[][] attention) {
        float[][][] vectors = new float[5][1][64];
        for (int word = 0; word < 5; word++) {
            Arrays.fill(vectors[word][0], word < 2 || word == 3 ? 1 : -1);
        }
        EncodedWindow window = new EncodedWindow(0, 5, vectors, attention);
        WordScaling scaling = new WordScaling(new float[1][64], new float[][] {vectors[0][0]});
        return MentionEvidence.of(
                PARSE, span, head, window, scaling.apply(window), BitSet.valueOf(new long[] {0b11001}));
    }

    @Test
    void attentionToASurnameCountsForTheNameAndTheStrongestEntryWins() {
        int[] fromHer = {
            Attention.of(1, 1, 255), Attention.of(2, 0, 200), Attention.of(2, 2, 90), Attention.of(3, 0, 10)
        };
        int[][] attention = {{}, {}, {}, fromHer, {}};
        MentionEvidence her = evidence(Span.of(3, 4), 3, attention);
        assertThat(her.attention().distances()).containsExactly((short) 3);
        assertThat(her.attention().entries()).hasSize(2);
        float[] comparison = her.comparison(evidence(Span.of(0, 2), 0, attention), SIZE);
        assertThat(comparison[FIRST_CHANNEL]).isGreaterThan(comparison[FIRST_CHANNEL + 2]);
        assertThat(comparison[FIRST_CHANNEL + 2]).isPositive();
        assertThat(new float[] {comparison[FIRST_CHANNEL - 1], comparison[FIRST_CHANNEL + 1]})
                .containsOnly(0);
    }

    @Test
    void theDirectionsAreSwappedWhenTheAntecedentsHeadComesLater() {
        int[][] attention = {{}, {}, {}, {}, {Attention.of(1, 0, 200)}};
        float[] comparison =
                evidence(Span.of(3, 4), 3, attention).comparison(evidence(Span.of(3, 5), 4, attention), SIZE);
        assertThat(comparison[FIRST_CHANNEL]).isZero();
        assertThat(comparison[FIRST_CHANNEL + 1]).isPositive();
    }

    @Test
    void equalVectorsAreTheMostSimilarAndOppositeOnesTheLeast() {
        int[][] none = new int[5][0];
        MentionEvidence name = evidence(Span.of(0, 2), 0, none);
        assertThat(name.similarity(evidence(Span.of(3, 4), 3, none))).isEqualTo(2);
        assertThat(name.similarity(evidence(Span.of(4, 5), 4, none))).isEqualTo(-2);
    }
}
