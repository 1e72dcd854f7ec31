package org.arpent.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.arpent.metric.Counts;
import org.arpent.metric.Fraction;
import org.arpent.metric.Metric;
import org.arpent.metric.Metrics;
import org.arpent.partition.Overlap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CensusTest {
    @Test
    void givesTheTableOfTheSlides() {
        List<String> refuted = census(Study.SLIDES.metrics(), 5, Mentions.SAME).stream()
                .filter(finding ->
                        finding.violations() > 0 && finding.property().number() <= 8)
                .map(finding ->
                        finding.metric().name() + " " + finding.property().number())
                .toList();

        assertThat(refuted)
                .containsExactly(
                        "muc 4", "muc 7", "bcub 4", "ceafe 4", "conll 4", "conll 7", "blanc 1", "blanc 4", "lea 4");
    }

    @ParameterizedTest
    @CsvSource({
        "bcub,  123 45, 123 4 5, 12 3 4 5, 8/9 + 11/13 = 203/117 > 1 + 16/23 = 39/23",
        "lea,   123 45, 123 4 5, 12 3 4 5, 3/5 + 24/35 = 9/7 > 1 + 4/15 = 19/15",
        "ceafe, 1234 5, 123 4 5, 1235 4,   26/35 + 26/35 = 52/35 > 1 + 2/5 = 7/5",
        "blanc, 1234 5, 123 4 5, 1235 4,   23/33 + 23/33 = 46/33 > 1 + 3/8 = 11/8",
        "conll, 1234 5, 123 45,  1 2 3 45, 1142/1575 + 7/12 = 8243/6300 > 1 + 8/27 = 35/27",
        "muc,   1234 5, 123 45,  1 2 3 45, 2/3 + 1/2 = 7/6 > 1 + 0 = 1"
    })
    void theTrianglesOfTheSlidesAreBroken(String metric, String a, String b, String c, String worked) {
        assertThat(check(metric, Property.TRIANGLE, a, b, c).map(Counterexample::workedOut))
                .contains(worked);
    }

    @Test
    void theTwoErrataOfTheSlides() {
        assertThat(check("muc", Property.TRIANGLE, "123 45", "123 4 5", "12 3 4 5"))
                .isEmpty();
        assertThat(check("blanc", Property.SYMMETRY, "123", "12 3").map(Counterexample::workedOut))
                .contains("1/2 != 1/4");
    }

    @Test
    void ceafMFailsWhenMentionsDifferAndItsUnionFormDoesNot() {
        assertThat(check("ceafm", Property.TRIANGLE, "1", "12", "2")).isPresent();
        assertThat(census(List.of(Metrics.CEAF_M, Metrics.CEAF_UNION), 5, Mentions.DIFFERENT))
                .filteredOn(finding -> finding.violations() > 0)
                .extracting(finding ->
                        finding.metric().name() + " " + finding.property().number())
                .containsExactly("ceafm 4", "ceafm 11");
    }

    @ParameterizedTest
    @CsvSource({"SAME, 4", "DIFFERENT, 3"})
    void countsAsThePlainEnumerationDoes(Mentions mentions, int n) {
        AllPartitions universe = new AllPartitions(n, mentions);
        for (Finding finding : census(Study.SLIDES.metrics(), n, mentions)) {
            long violations = 0;
            for (int tuple = 0; tuple < finding.tested(); tuple++) {
                List<Partition> partitions = new ArrayList<>();
                for (int rest = tuple; partitions.size() < 3; rest /= universe.size()) {
                    partitions.add(universe.partition(rest % universe.size()));
                }
                violations += Counterexample.check(finding.metric(), finding.property(), partitions)
                                .isPresent()
                        ? 1
                        : 0;
            }
            assertThat(finding.violations()).as("%s", finding).isEqualTo(violations);
            assertThat(finding.counterexample().isPresent()).isEqualTo(violations > 0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void catchesAScoreBrokenOnPurpose(Property property) {
        List<Metric> metrics = List.of(Metrics.CEAF_M, broken(property));
        List<Finding> drawn = new Search(12, Mentions.SAME, 200, 1).run(metrics, done -> {});

        for (List<Finding> findings : List.of(census(metrics, 4, Mentions.SAME), drawn)) {
            assertThat(findings)
                    .filteredOn(finding -> finding.property() == property)
                    .extracting(finding -> finding.counterexample().isPresent())
                    .containsExactly(false, true);
        }
    }

    @Test
    void aSearchIsRepeatableAndShrinksWhatItFinds() {
        Search search = new Search(40, Mentions.DIFFERENT, 300, 7);
        List<Finding> findings = search.run(List.of(Metrics.CEAF_M), done -> {});

        assertThat(findings).isEqualTo(search.run(List.of(Metrics.CEAF_M), done -> {}));
        assertThat(findings.get(Property.TRIANGLE.ordinal()).counterexample().map(Counterexample::mentions))
                .hasValueSatisfying(mentions -> assertThat(mentions).isLessThanOrEqualTo(4));
    }

    @Test
    void refusesASizeOutOfReach() {
        assertThatIllegalArgumentException().isThrownBy(() -> census(List.of(Metrics.MUC), 12, Mentions.SAME));
    }

    /** CEAF-m, which has all the properties, spoilt so as to lose one. */
    private static Metric broken(Property property) {
        Function<Overlap, Fraction> sound =
                overlap -> Metrics.CEAF_M.score(overlap).exactF1();
        Function<Overlap, Fraction> value =
                switch (property) {
                    case SYMMETRY ->
                        o -> sound.apply(o).times(Fraction.of(1, o.keySizes().size()));
                    case SELF_NOT_NEGATIVE, NOT_NEGATIVE -> sound.andThen(s -> s.minus(Fraction.of(2)));
                    case SELF_IS_BEST -> sound.andThen(Fraction.ONE::minus);
                    case TRIANGLE, DISTANCE_TRIANGLE ->
                        sound.andThen(Fraction.ONE::minus).andThen(d -> Fraction.ONE.minus(d.times(d)));
                    case INDISCERNIBLES, ONE_IFF_EQUAL -> o -> Fraction.ONE;
                    case AT_MOST_ONE, DISTANCE_NOT_NEGATIVE -> sound.andThen(Fraction.of(2)::times);
                    case SELF_IS_ONE, DISTANCE_TO_SELF -> sound.andThen(Fraction.of(1, 2)::times);
                };
        return new Metric() {
            @Override
            public String name() {
                return "broken";
            }

            @Override
            public List<Counts> count(Overlap overlap) {
                return List.of(Counts.of(value.apply(overlap), 1, value.apply(overlap), 1));
            }
        };
    }

    private static List<Finding> census(List<Metric> metrics, int n, Mentions mentions) {
        return Census.of(metrics, n, mentions, done -> {});
    }

    private static Optional<Counterexample> check(String name, Property property, String... partitions) {
        Metric metric = Study.SLIDES.metrics().stream()
                .filter(m -> m.name().equals(name))
                .findFirst()
                .orElseThrow();
        return Counterexample.check(
                metric,
                property,
                Arrays.stream(partitions).map(CensusTest::parse).toList());
    }

    /** A digit for each mention, and a space between entities. */
    private static Partition parse(String text) {
        return new Partition(Arrays.stream(text.split(" "))
                .map(entity -> entity.chars().mapToObj(digit -> digit - '0').toList())
                .toList());
    }
}
