package org.arpent.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arpent.audit.Estimate;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In "aab/a.b", two annotators mark three words: each letter names a word's entity, and a dot is no mention. */
class AnnotatorAgreementTest {
    private static final Comparison BOOTSTRAP = new Comparison(200, 0.95, 1);

    @ParameterizedTest
    @CsvFileSource(resources = "nltk-alpha.csv")
    void alphaIsNltks(double alpha, String corpus) {
        assertThat(agreement(corpus).alpha().value()).isCloseTo(alpha, within(1e-9));
    }

    @Test
    void countsMentionsAndScoresEachPair() {
        AnnotatorAgreement agreement = agreement("aab./aa.c/aab. aa/ab");
        assertThat(agreement.mentions()).isEqualTo(new AnnotatorAgreement.Mentions(6, 5, 4, 18 / 22.0));
        assertThat(agreement.pairs())
                .map(pair -> pair.a() + pair.b() + pair.evaluation().documents().size())
                .containsExactly("012", "021", "121");
        assertThat(agreement.pairs().get(1).evaluation().conll()).isEqualTo(1);
    }

    @Test
    void withoutItemsThereIsNoAlpha() {
        assertThat(agreement("aa../..aa").alpha().value()).isNaN();
        assertThat(agreement("abc/abc").alpha()).isEqualTo(new Estimate(1, 1, 1));
    }

    /** The value of a very large corpus stands for the truth, which a 95% interval should mostly hold. */
    @ParameterizedTest
    @ValueSource(ints = {4, 25})
    void theIntervalCoversTheTruth(int documents) {
        Random random = new Random(1);
        double truth = agreement(noisy(2000, random)).alpha().value();
        int covered = 0;
        for (int trial = 0; trial < 60; trial++) {
            AnnotatorAgreement sample = agreement(noisy(documents, random));
            assertThat(sample.byDocument()).isEqualTo(documents > 4);
            assertThat(sample.alpha().high() - sample.alpha().low()).isLessThan(0.6);
            covered += sample.alpha().low() <= truth && truth <= sample.alpha().high() ? 1 : 0;
        }
        assertThat(covered).isGreaterThanOrEqualTo(50);
    }

    @Test
    void onlyTheMentionThatMovedIsDisputed() {
        Disagreements found = Disagreements.of(document("aaabbb./xxyyyy./pppqqqq"));
        assertThat(found.disputed()).containsExactly(Span.of(2, 3));
        assertThat(found.marks().get("1")).map(Diagnosis.Mark::entity).containsExactly(1, 1, 2, 2, 2, 2);
        assertThat(found.marks().get("2"))
                .filteredOn(mark -> !mark.matched())
                .containsExactly(new Diagnosis.Mark(Span.of(6, 7), 2, false));
    }

    private static String noisy(int documents, Random random) {
        List<String> corpus = new ArrayList<>();
        for (int d = 0; d < documents; d++) {
            StringBuilder first = new StringBuilder();
            StringBuilder second = new StringBuilder();
            for (int word = 0; word < 30; word++) {
                first.append((char) ('a' + random.nextInt(1 + random.nextInt(16))));
                second.append(random.nextInt(10) == 0 ? (char) ('a' + random.nextInt(14)) : first.charAt(word));
            }
            corpus.add(first + "/" + second);
        }
        return String.join(" ", corpus);
    }

    private static AnnotatorAgreement agreement(String corpus) {
        return AnnotatorAgreement.of(
                Stream.of(corpus.split(" "))
                        .map(AnnotatorAgreementTest::document)
                        .toList(),
                Settings.CONLL,
                BOOTSTRAP);
    }

    private static Map<String, Annotated> document(String rows) {
        Map<String, Annotated> annotations = new LinkedHashMap<>();
        for (String row : rows.split("/", -1)) {
            Map<Character, List<Markable>> entities = new TreeMap<>();
            for (int at = 0; at < row.length(); at++) {
                entities.computeIfAbsent(row.charAt(at), letter -> new ArrayList<>())
                        .add(Markable.of(Span.of(at, at + 1)));
            }
            entities.remove('.');
            List<Chain> chains = new ArrayList<>();
            entities.forEach((letter, mentions) -> chains.add(new Chain(letter.toString(), mentions)));
            Document words = Document.ofWords("d", List.of(Collections.nCopies(row.length(), "w")));
            annotations.put(Integer.toString(annotations.size()), new Annotated(words, chains));
        }
        return annotations;
    }
}
