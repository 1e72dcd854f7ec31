package org.arpent.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.evaluate.Mistake.Kind;
import org.arpent.metric.Counts;
import org.arpent.metric.Fraction;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    private static final List<String> WORDS = List.of("Lea met the old baker and she thanked him for it".split(" "));
    private static final Document DOCUMENT = Document.of("d", "")
            .withSentences(List.of(
                    Sentence.of(WORDS.stream().map(form -> Word.of(form, 0, 0)).toList(), List.of(), "", false)));
    private static final Annotated KEY = annotated("0 6", "2-4 8");

    @Test
    void aPerfectResponseHasNoMistakes() {
        assertThat(mistakes(KEY, Settings.CONLL)).isEmpty();
    }

    @Test
    void aPronounInTheWrongEntitySplitsOneAndMergesAnother() {
        assertThat(mistakes(annotated("0", "2-4 6 8"), Settings.CONLL))
                .containsExactly(
                        "SPLIT_ENTITY name (2 pieces): Lea, she",
                        "MERGED_ENTITY nominal (2 pieces): the old baker, she",
                        "MISSED_LINK pronoun -> name (other head word): Lea, she",
                        "WRONG_LINK pronoun -> nominal (other head word): the old baker, she");
    }

    @Test
    void aWrongBoundaryIsNeitherMissingNorExtra() {
        assertThat(mistakes(annotated("0", "3-4 8", "10"), Settings.CONLL))
                .filteredOn(mistake -> !mistake.contains("LINK"))
                .containsExactly(
                        "MISSING_MENTION pronoun (): she",
                        "EXTRA_MENTION pronoun (): it",
                        "WRONG_BOUNDARY too short (): the old baker, old baker");
    }

    @Test
    void tellsAnUnlinkedMentionFromOneNeverFound() {
        assertThat(mistakes(annotated("0", "2-4 8"), Settings.CONLL.with(Settings.Singletons.DROP)))
                .contains("MISSING_MENTION name (a singleton in the response): Lea", "MISSING_MENTION pronoun (): she");
    }

    @Property(tries = 200)
    void theLinkErrorsAreThoseOfMuc(
            @ForAll @Size(10) List<@IntRange(max = 3) Integer> keyLabels,
            @ForAll @Size(10) List<@IntRange(max = 3) Integer> responseLabels) {
        Annotated key = labelled(keyLabels);
        Annotated response = labelled(responseLabels);
        Counts muc = Evaluation.of(Settings.CONLL)
                .add(key, response)
                .total()
                .counts("muc")
                .get(0);
        Diagnosis diagnosis = Diagnosis.of(key, response, Settings.CONLL);

        assertThat(count(diagnosis, Kind.MISSED_LINK))
                .isEqualTo(muc.recallDenominator().minus(muc.recallNumerator()));
        assertThat(count(diagnosis, Kind.WRONG_LINK))
                .isEqualTo(muc.precisionDenominator().minus(muc.precisionNumerator()));
    }

    private static Fraction count(Diagnosis diagnosis, Kind kind) {
        return Fraction.of(
                diagnosis.mistakes().stream().filter(m -> m.kind() == kind).count());
    }

    private static List<String> mistakes(Annotated response, Settings settings) {
        return Diagnosis.of(KEY, response, settings).mistakes().stream()
                .map(m -> m.kind() + " " + m.type() + " (" + m.detail() + "): "
                        + m.mentions().stream()
                                .map(span -> String.join(" ", WORDS.subList(span.start(), span.end())))
                                .collect(Collectors.joining(", ")))
                .toList();
    }

    private static Annotated labelled(List<Integer> labels) {
        return annotated(IntStream.range(0, labels.size())
                .filter(i -> labels.get(i) != 0)
                .boxed()
                .collect(Collectors.groupingBy(
                        labels::get, Collectors.mapping(i -> String.valueOf(i + 1), Collectors.joining(" "))))
                .values()
                .toArray(String[]::new));
    }

    /** Each entity lists its mentions as a position, or as a first and a last. */
    private static Annotated annotated(String... entities) {
        List<Chain> chains = new ArrayList<>();
        for (String entity : entities) {
            chains.add(new Chain(
                    entity,
                    Arrays.stream(entity.split(" "))
                            .map(mention -> mention.split("-"))
                            .map(ends -> Markable.of(
                                    Span.of(Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]) + 1)))
                            .toList()));
        }
        return new Annotated(DOCUMENT, chains);
    }
}
