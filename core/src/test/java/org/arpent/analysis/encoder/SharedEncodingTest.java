package org.arpent.analysis.encoder;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.arpent.Batch;
import org.arpent.document.Document;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class SharedEncodingTest {
    /** No window ends before as many threads as the batch has have each begun one. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void oneLongDocumentIsEncodedByAllTheThreadsOfABatchAndNoOthers(int threads) {
        Set<Thread> seen = ConcurrentHashMap.newKeySet();
        CountDownLatch all = new CountDownLatch(threads);
        Encoder plain = new FakeEncoder(1);
        Encoder watched = (Encoder) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Encoder.class}, (proxy, method, args) -> {
                    if (method.getName().equals("run") && seen.add(Thread.currentThread())) {
                        all.countDown();
                        all.await();
                    }
                    return method.invoke(plain, args);
                });
        Document document = Documents.plain(400);
        List<Object[]> results = new ArrayList<>();
        try (Batch batch = new Batch(threads)) {
            batch.submit(
                    () -> Documents.contents(DocumentEncoder.of(watched, document, new Windowing(64, 8))),
                    results::add);
            batch.finish();
        }
        assertThat(seen).hasSize(threads);
        assertThat(results)
                .singleElement()
                .isEqualTo(Documents.contents(DocumentEncoder.of(plain, document, new Windowing(64, 8))));
    }
}
