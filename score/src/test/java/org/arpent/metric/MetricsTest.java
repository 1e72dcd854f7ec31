package org.arpent.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.arpent.partition.Convention;
import org.arpent.partition.Overlap;
import org.junit.jupiter.api.Test;

class MetricsTest {
    /** Up to 12 mentions in up to 4 entities; some mentions are left out. */
    @Provide
    Arbitrary<List<List<Integer>>> partitions() {
        return Arbitraries.integers()
                .between(0, 4)
                .array(int[].class)
                .ofMaxSize(12)
                .map(labels -> List.copyOf(IntStream.range(0, labels.length)
                        .filter(mention -> labels[mention] != 0)
                        .boxed()
                        .collect(Collectors.groupingBy(mention -> labels[mention]))
                        .values()));
    }

    @Provide
    Arbitrary<List<List<Integer>>> withRepeats() {
        return Arbitraries.integers()
                .between(1, 9)
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .list()
                .ofMaxSize(4);
    }

    @Property(tries = 500)
    void equalThePlainDefinitions(
            @ForAll("partitions") List<List<Integer>> key,
            @ForAll("partitions") List<List<Integer>> response,
            @ForAll Convention convention) {
        Overlap overlap = Overlap.of(key, response, convention);
        long keys = key.stream().mapToLong(List::size).sum();
        long responses = response.stream().mapToLong(List::size).sum();
        BiFunction<List<Integer>, List<Integer>, Fraction> shared = (k, r) -> Fraction.of(Plain.common(k, r));
        Fraction mentions = Plain.ceaf(key, response, shared);
        Fraction entities =
                Plain.ceaf(key, response, (k, r) -> Fraction.of(2 * Plain.common(k, r), k.size() + r.size()));
        Set<Integer> union = new HashSet<>();
        key.forEach(union::addAll);
        response.forEach(union::addAll);

        assertThat(Metrics.MENTIONS.count(overlap))
                .containsExactly(Counts.of(keys + responses - union.size(), keys, responses));
        assertThat(Metrics.MUC.count(overlap))
                .containsExactly(Counts.of(
                        Plain.muc(key, response),
                        keys - key.size(),
                        Plain.muc(response, key),
                        responses - response.size()));
        assertThat(Metrics.B_CUBED.count(overlap))
                .containsExactly(Counts.of(Plain.bCubed(key, response), keys, Plain.bCubed(response, key), responses));
        assertThat(Metrics.LEA.count(overlap))
                .containsExactly(Counts.of(Plain.lea(key, response), keys, Plain.lea(response, key), responses));
        assertThat(Metrics.CEAF_M.count(overlap)).containsExactly(Counts.of(mentions, keys, mentions, responses));
        assertThat(Metrics.CEAF_E.count(overlap))
                .containsExactly(Counts.of(entities, key.size(), entities, response.size()));
        assertThat(Metrics.CEAF_UNION.count(overlap))
                .containsExactly(Counts.of(mentions, union.size(), mentions, union.size()));
        assertThat(Metrics.blanc(convention).count(overlap))
                .containsExactly(links(key, response, true), links(key, response, false));
    }

    @Property(tries = 500)
    void referenceBlancCountsSetsOfLinksWhenMentionsRepeat(
            @ForAll("withRepeats") List<List<Integer>> key, @ForAll("withRepeats") List<List<Integer>> response) {
        Set<Integer> seen = new HashSet<>();
        List<List<Integer>> kept = new ArrayList<>();
        for (List<Integer> entity : response) {
            kept.add(entity.stream()
                    .filter(m -> seen.add(m) || key.stream().noneMatch(k -> k.contains(m)))
                    .toList());
        }

        assertThat(Metrics.blanc(Convention.CONLL).count(Overlap.of(key, response)))
                .containsExactly(links(key, kept, true), links(key, kept, false));
    }

    @Test
    void theConventionsDifferOnBlancWithAHalfMissing() {
        Overlap overlap = Overlap.of(List.of(List.of(1, 2, 3)), List.of(List.of(1, 2), List.of(3)));

        assertThat(Metrics.blanc(Convention.CONLL).score(overlap).exactF1()).isEqualTo(Fraction.of(1, 2));
        assertThat(Metrics.blanc(Convention.COREFUD).score(overlap).exactF1()).isEqualTo(Fraction.of(1, 4));
    }

    @Test
    void nothingAgainstNothingIsZero() {
        for (Metric metric : Metrics.official(Convention.CONLL)) {
            Score score = metric.score(Overlap.<Integer>of(List.of(), List.of()));
            assertThat(score.f1()).isZero();
            assertThat(score.isEmpty()).isTrue();
        }
    }

    @Test
    void fractionsTooLongForADoubleStillGiveTheirRatio() {
        BigInteger huge = BigInteger.valueOf(3).pow(2000);

        assertThat(new Fraction(huge.add(BigInteger.TWO), huge.shiftLeft(2)).doubleValue())
                .isCloseTo(0.25, within(1e-15));
        assertThat(Fraction.ofDouble(-0.125)).isEqualTo(Fraction.of(1, -8));
        assertThat(Fraction.ofDouble(1e10)).isEqualTo(Fraction.of(10_000_000_000L));
    }

    private static Counts links(List<List<Integer>> key, List<List<Integer>> response, boolean within) {
        Set<List<Integer>> wanted = Plain.links(key, within);
        Set<List<Integer>> found = Plain.links(response, within);
        return Counts.of(Plain.common(wanted, found), wanted.size(), found.size());
    }
}
