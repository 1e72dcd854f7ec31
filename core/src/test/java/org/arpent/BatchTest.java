package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest {
    private final List<Object> results = new ArrayList<>();

    @Test
    void deliversInOrderOnTheCallingThreadWhenLaterWorkEndsFirst() {
        CompletableFuture<String> first = new CompletableFuture<>();
        try (Batch batch = new Batch(2)) {
            batch.submit(first::join, results::add);
            batch.submit(() -> "second", results::add);
            // The only free thread comes to this once it has done the second.
            batch.submit(() -> first.complete("first"), any -> results.add(Thread.currentThread()));
            batch.finish();
        }
        assertThat(results).containsExactly("first", "second", Thread.currentThread());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void holdsOnlyAFewResultsForEachThread(int threads) {
        try (Batch batch = new Batch(threads)) {
            for (int submitted = 1; submitted <= 50; submitted++) {
                batch.submit(() -> "done", results::add);
                assertThat(submitted - results.size()).isBetween(0, 4 * threads);
            }
            batch.finish();
        }
        assertThat(results).hasSize(50);
    }

    @Test
    void failsInTurnAndCanGoOn() {
        try (Batch batch = new Batch(2)) {
            batch.submit(() -> 1, results::add);
            batch.submit(() -> Integer.parseInt("two"), results::add);
            batch.submit(() -> 3, results::add);
            assertThatThrownBy(batch::finish)
                    .isInstanceOf(CompletionException.class)
                    .hasCauseInstanceOf(NumberFormatException.class);
            assertThat(results).containsExactly(1);
            batch.finish();
        }
        assertThat(results).containsExactly(1, 3);
    }
}
