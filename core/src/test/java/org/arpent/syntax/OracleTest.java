package org.arpent.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.arpent.document.Word;
import org.arpent.learn.Perceptron;
import org.junit.jupiter.api.Test;

class OracleTest {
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
                new Categories(List.of("X")),
                new Perceptron(State.MOVES).current(),
                new Perceptron(1).current());
        Oracle oracle = new Oracle(words(heads));
        int[] built = new int[length];
        Arrays.fill(built, Word.ROOT);
        State state = transitions.start(false);
        for (int step = 1; step < 2 * length; step++) {
            int move = oracle.move(state);
            assertThat(state.allows(move, length)).as(Arrays.toString(heads)).isTrue();
            if (State.makesArc(move)) {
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
            } while (!Oracle.isTree(words(heads)));
            assertThat(Oracle.isTree(words(follow(heads)))).isTrue();
        }
    }

    @Test
    void aCycleOrASecondRootIsNoTree() {
        assertThat(Oracle.isTree(words(-1, 2, 1))).isFalse();
        assertThat(Oracle.isTree(words(-1, -1))).isFalse();
    }
}
