package org.arpent.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FeatureTableTest {
    private final Random random = new Random(1);

    @Test
    void agreesWithAMapOnHashes() {
        agreesWithAMap(random::nextInt);
    }

    @Test
    void agreesWithAMapOnFeaturesThatCrowdAtEitherEnd() {
        agreesWithAMap(() -> Integer.MAX_VALUE - random.nextInt(400));
        agreesWithAMap(() -> Integer.MIN_VALUE + random.nextInt(400));
        agreesWithAMap(() -> random.nextInt(400) - 200);
    }

    private void agreesWithAMap(IntSupplier features) {
        FeatureTable table = new FeatureTable(0, Integer.SIZE);
        Map<Integer, Integer> map = new TreeMap<>();
        for (int i = 0; i < 2000; i++) {
            int feature = features.getAsInt();
            assertThat(table.get(feature)).isEqualTo(map.getOrDefault(feature, 0));
            int number = random.nextInt() | 1;
            table.put(feature, number);
            map.put(feature, number);
        }
        int[] held = table.features();
        int[] numbers = new int[held.length];
        table.getAll(held, held.length, numbers);
        assertThat(IntStream.of(held).boxed()).containsExactlyElementsOf(map.keySet());
        assertThat(IntStream.of(numbers).boxed()).containsExactlyElementsOf(map.values());
    }
}
