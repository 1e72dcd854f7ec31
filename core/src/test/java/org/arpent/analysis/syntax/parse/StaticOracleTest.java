package org.arpent.analysis.syntax.parse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.arpent.analysis.syntax.tag.Tagging;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.document.Word;
import org.arpent.learn.Perceptron;
import org.junit.jupiter.api.Test;

class StaticOracleTest {
    private static List<Word> words(int... heads) {
        return Arrays.stream(heads)
                .mapToObj(head -> Word.of("w", 0, 1).withDependency(head, "dep"))
                .toList();
    }

    /** The tree that the oracle's moves build, each of which must be allowed. */
    private static int[] follow(int... heads) {
        int length = heads.length;
        Token[] tokens = new Token[length];
        Arrays.fill(tokens, Token.NONE);
        Transitions transitions = new Transitions(
                tokens,
                new Tagging(new int[length], new int[length], new int[length]),
                new CategoryTraits(List.of("X")),
                new Perceptron(ParserState.MOVES).current(),
                new Perceptron(1).current());
        StaticOracle oracle = new StaticOracle(words(heads));
        int[] built = new int[length];
        Arrays.fill(built, Word.ROOT);
        ParserState state = transitions.start(false);
        for (int step = 1; step < 2 * length; step++) {
            int move = oracle.move(state);
            assertThat(state.allows(move, length)).as(Arrays.toString(heads)).isTrue();
            if (ParserState.makesArc(move)) {
                built[state.dependent(move).index()] = state.head(move).index();
            }
            state = transitions.apply(state, move, false, 0);
        }
        return built;
    }

    @Test
    void rebuildsAProjectiveTree() {
        assertThat(follow(1, 2, -1, 4, 2, 6, 4, 2)).containsExactly(1, 2, -1, 4, 2, 6, 4, 2);
    }

    @Test
    void liftsACrossingArc() {
        // "A man came who sang": "sang" moves from "man" up to "came".
        assertThat(follow(1, 2, -1, 4, 1)).containsExactly(1, 2, -1, 4, 2);
    }

    @Test
    void buildsATreeFromAnyTree() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            int[] heads = new int[1 + random.nextInt(12)];
            do {
                Arrays.setAll(heads, i -> random.nextInt(heads.length + 1) - 1);
            } while (!StaticOracle.isTree(words(heads)));
            assertThat(StaticOracle.isTree(words(follow(heads)))).isTrue();
        }
    }

    @Test
    void aCycleOrASecondRootIsNoTree() {
        assertThat(StaticOracle.isTree(words(-1, 2, 1))).isFalse();
        assertThat(StaticOracle.isTree(words(-1, -1))).isFalse();
    }
}
