package org.arpent.support.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.arpent.Batch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class HelpersTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6, 7, 8, 100})
    void thePartsCoverEachIndexOnceAndInOrder(int size) {
        List<Integer> all = IntStream.range(0, size).boxed().toList();
        assertThat(Helpers.joined(size, 7, part -> part.of(all))).isEqualTo(all);
    }

    @Test
    void resultsComeInOrderWhenALaterPartEndsFirst() {
        CompletableFuture<Integer> first = new CompletableFuture<>();
        List<Integer> results = new ArrayList<>();
        try (Batch batch = new Batch(2)) {
            batch.submit(
                    () -> Helpers.joined(3, 1, part -> {
                        if (part.start() == 2) {
                            first.complete(0);
                        }
                        return List.of(part.start() == 0 ? first.join() : part.start());
                    }),
                    results::addAll);
            batch.finish();
        }
        assertThat(results).containsExactly(0, 1, 2);
    }

    @Test
    void workDoneMeanwhileRunsOnceAndFailsAsItIs() {
        AtomicInteger runs = new AtomicInteger();
        Supplier<Integer> result = Helpers.meanwhile(runs::incrementAndGet);
        assertThat(List.of(result.get(), result.get())).containsExactly(1, 1);
        Helpers.without(
                () -> assertThat(Helpers.meanwhile(Thread::currentThread).get()).isSameAs(Thread.currentThread()));
        assertThatThrownBy(Helpers.meanwhile(() -> Integer.parseInt("x"))::get)
                .isInstanceOf(NumberFormatException.class);
    }

    @Test
    void aBatchOfOneThreadDoesEveryPartOnTheCallersThread() {
        List<Thread> threads = new ArrayList<>();
        try (Batch batch = new Batch(1)) {
            batch.submit(() -> Helpers.joined(5000, 1, part -> List.of(Thread.currentThread())), threads::addAll);
        }
        assertThat(threads).hasSize(5000).containsOnly(Thread.currentThread());
    }

    @Test
    void aFailureReachesTheCallerAsItIs() {
        Error full = new OutOfMemoryError();
        assertThatThrownBy(() -> Helpers.joined(20, 1, part -> {
                    if (part.start() == 11) {
                        throw full;
                    }
                    return List.of();
                }))
                .isSameAs(full);
    }

    @Test
    void anInterruptedCallerStops() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Helpers.joined(20, 1, part -> List.of()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
