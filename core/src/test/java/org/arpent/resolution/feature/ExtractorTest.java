package org.arpent.resolution.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.arpent.learn.Features;
import org.junit.jupiter.api.Test;

class ExtractorTest {
    private static int[] features(List<Template<Integer>> templates, int subject) {
        Features out = new Features();
        new FeatureExtractor<>(templates).add(subject, 7, out);
        return out.toArray();
    }

    @Test
    void givesTheFeaturesOfTheTemplatesThatAnswerInTheirOrder() {
        List<Template<Integer>> templates = IntStream.rangeClosed(1, 13)
                .mapToObj(divisor -> Template.<Integer>flag("multiple of " + divisor, n -> n % divisor == 0))
                .toList();
        assertThat(features(templates, 12))
                .containsExactly(IntStream.of(1, 2, 3, 4, 6, 12)
                        .map(divisor -> templates.get(divisor - 1).feature(12, 7))
                        .toArray());
    }

    @Test
    void aGroupGetsTheFeaturesThatItsMembersGetAlone() {
        List<Template<Integer>> templates = List.of(
                Template.flag("even", n -> n % 2 == 0),
                new Template<>("inverse", n -> 100 / n, value -> "", n -> n < 0),
                Template.count("size", n -> n - 1));
        Integer[] group = {0, 1, 2, 150};
        Features[] together = {new Features(), new Features(), new Features(), new Features()};
        new FeatureExtractor<>(templates).addAll(group, together);
        for (int i = 0; i < group.length; i++) {
            Features alone = new Features();
            new FeatureExtractor<>(templates).add(group[i], 0, alone);
            assertThat(together[i].toArray()).containsExactly(alone.toArray());
        }
        assertThat(together).extracting(Features::size).containsExactly(1, 1, 2, 2);
    }

    @Test
    void inliningChangesNoFeature() {
        List<Template<Integer>> templates = IntStream.rangeClosed(1, 13)
                .mapToObj(divisor -> Template.<Integer>count("remainder by " + divisor, n -> n % divisor - 1))
                .toList();
        FeatureExtractor<Integer> extractor = new FeatureExtractor<>(templates);
        for (int n = 0; n < 2 * FeatureExtractor.GROUPS_BEFORE_INLINING; n++) {
            Features[] inGroup = {new Features()};
            Features alone = new Features();
            extractor.addAll(new Integer[] {n}, inGroup);
            extractor.add(n, 0, alone);
            assertThat(inGroup[0].toArray()).isEqualTo(alone.toArray());
        }
    }

    @Test
    void noTemplateGivesNoFeature() {
        assertThat(features(List.of(), 1)).isEmpty();
    }

    @Test
    void aFailureReachesTheCallerAsItIs() {
        Error full = new OutOfMemoryError();
        Template<Integer> failing = Template.flag("fails", n -> {
            throw full;
        });
        assertThatThrownBy(() -> features(List.of(failing), 1)).isSameAs(full);
        assertThatThrownBy(() -> features(List.of(Template.count("inverse", n -> 1 / n)), 0))
                .isInstanceOf(ArithmeticException.class);
    }
}
