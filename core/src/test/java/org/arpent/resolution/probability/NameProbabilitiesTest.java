package org.arpent.resolution.probability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.Resolver;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.resolution.Analysis;
import org.arpent.resolution.name.NameIndex;
import org.arpent.resolution.probability.NameFlow.Share;
import org.junit.jupiter.api.Test;

class NameProbabilitiesTest {
    /** Its mentions are: She, Nadia, Olga, She, She. */
    private static final Analysis STORY = Resolver.bundled("en")
            .resolve(
                    Document.ofWords(
                            "",
                            Stream.of("She waved .", "Nadia met Olga .", "She smiled .", "She left .")
                                    .map(line -> List.of(line.split(" ")))
                                    .toList()),
                    IntStream.of(0, 3, 5, 7, 10)
                            .mapToObj(word -> Span.of(word, word + 1))
                            .toList())
            .analysis();

    private static final NameIndex NAMES = STORY.names();

    private static Link link(int antecedent, float probability) {
        return new Link(antecedent, probability, probability);
    }

    private static double share(List<List<Link>> links, int mention, int named) {
        return NameFlow.of(NAMES, links).get(mention).stream()
                .filter(share -> share.name() == NAMES.of(named))
                .mapToDouble(Share::soft)
                .sum();
    }

    @Test
    void theRoutesToANameAddUp() {
        List<List<Link>> links = List.of(
                List.of(),
                List.of(),
                List.of(),
                List.of(link(1, 0.6f), link(2, 0.3f)),
                List.of(link(3, 0.5f), link(1, 0.4f)));
        assertThat(share(links, 4, 1)).isCloseTo((0.5 * 0.6 + 0.4) * NAMES.certainty(1), within(1e-5));
        assertThat(share(links, 4, 2)).isCloseTo(0.5 * 0.3 * NAMES.certainty(2), within(1e-5));
        assertThat(share(links, 0, 1)).isZero();
    }

    @Test
    void aNameFlowsBackFromItsFirstMentionAndThenOn() {
        List<List<Link>> links =
                List.of(List.of(), List.of(link(0, 0.8f)), List.of(), List.of(link(0, 0.5f)), List.of());
        assertThat(share(links, 0, 1)).isCloseTo(0.8, within(1e-5));
        assertThat(share(links, 3, 1)).isCloseTo(0.4, within(1e-5));
    }

    @Test
    void aNameReachesAPronounThroughAMentionToCome() {
        List<List<Link>> links =
                List.of(List.of(), List.of(), List.of(), List.of(link(4, 0.5f)), List.of(link(1, 0.8f)));
        assertThat(share(links, 3, 1)).isCloseTo(0.5 * 0.8 * NAMES.certainty(1), within(1e-5));
    }

    @Test
    void aRunnerUpKeepsAProbability() {
        assertThat(STORY.probabilities().of(3))
                .filteredOn(guess -> guess.name().isProper())
                .allMatch(guess -> guess.probability() > 0 && guess.probability() < 1)
                .map(guess -> guess.name().text())
                .containsExactlyInAnyOrder("Nadia", "Olga");
    }
}
