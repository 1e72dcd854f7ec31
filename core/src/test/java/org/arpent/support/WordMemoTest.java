package org.arpent.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordMemoTest {
    private final WordMemo<String> memo = new WordMemo<>();

    @Test
    void forgetsRatherThanConfuses() {
        IntStream.range(0, 100_000).forEach(i -> memo.put("w" + i / 2, i % 2, "v" + i));

        assertThat(memo.get("w49999", 1)).isEqualTo("v99999");
        assertThat(IntStream.range(0, 100_000)).allMatch(i -> {
            String known = memo.get("w" + i / 2, i % 2);
            return known == null || known.equals("v" + i);
        });
    }

    @Test
    void keepsNoLongWord() {
        String word = "a".repeat(1000);

        assertThat(memo.put(word, 0, "value")).isEqualTo("value");
        assertThat(memo.get(word, 0)).isNull();
    }
}
