package org.arpent.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.junit.jupiter.api.Test;

class TeacherLabelsTest {
    private static final Document TEXT =
            Document.ofWords("t", List.of(List.of("🦊", "Ana", "met", "Lea", "she", "left", "her", "bag")));

    /** Lea, she and her are one entity, and "her" is an unsure link. */
    private static final List<ModelMention> ANSWER =
            List.of(mention(1, 0, -1, 0), mention(3, 1, -1, 0), mention(4, 1, 1, 0.6), mention(6, 1, 2, 0.4));

    private static ModelMention mention(int word, int entity, int antecedent, double confidence) {
        return new ModelMention(Span.of(word, word + 1), "person", entity, antecedent, confidence);
    }

    private static Chain chain(Integer... words) {
        return new Chain(
                "e",
                Stream.of(words)
                        .map(word -> Markable.of(Span.of(word, word + 1)))
                        .toList());
    }

    private static List<List<String>> labels(Chain... key) {
        return labels(List.of(ANSWER), key);
    }

    private static List<List<String>> labels(List<List<ModelMention>> answers, Chain... key) {
        return TeacherLabels.of(TEXT, answers, new Annotated(TEXT, List.of(key))).chains().stream()
                .map(chain -> chain.mentions().stream()
                        .map(mention -> TEXT.words().get(mention.span().start()).form()
                                + (mention.attributes().isEmpty() ? "" : "?"))
                        .toList())
                .toList();
    }

    @Test
    void followsTheTeacherAndMarksItsDoubts() {
        assertThat(labels()).containsExactly(List.of("Ana"), List.of("Lea", "she", "her?"));
    }

    @Test
    void doubtsALinkOnWhichTwoModelsDisagree() {
        List<ModelMention> other = List.of(mention(1, 0, -1, 0), mention(4, 0, 0, 0.9), mention(3, 2, -1, 0));
        assertThat(labels(List.of(ANSWER, other))).containsExactly(List.of("Ana"), List.of("Lea", "she?", "her?"));
        assertThat(labels(List.of(ANSWER, ANSWER))).isEqualTo(labels());
    }

    @Test
    void aCorpusOverrulesTheTeacherWhereItMarksBothEnds() {
        assertThat(labels(chain(1, 4), chain(3, 7))).containsExactly(List.of("Ana", "she", "her?"), List.of("Lea"));
    }

    @Test
    void aCorpusSettlesADoubtfulPronounThatPointsAhead() {
        Document parsed =
                Resolver.bundled("en").resolve("When she came, Lea left.").document();
        List<ModelMention> answer = List.of(mention(1, 0, 1, 0.3), mention(4, 0, -1, 0));
        assertThat(TeacherLabels.of(parsed, List.of(answer), new Annotated(parsed, List.of(chain(1, 4))))
                        .chains())
                .flatMap(Chain::mentions)
                .hasSize(2)
                .allMatch(mention -> mention.attributes().isEmpty());
    }

    @Test
    void aTextThatSharesAPassageWithDevIsLeftOutWhateverItsPunctuation() {
        String passage = "one two three four five six seven eight nine ten eleven twelve";
        Annotated copy = new Annotated(Document.of("copy", "Zero, " + passage.replace(" ", " , ")), List.of());
        Annotated other = new Annotated(Document.of("other", passage.replace("six", "sixty")), List.of());
        assertThat(new HeldOut(Stream.of(passage + ".")).removedFrom(List.of(copy, other)))
                .containsExactly(other);
    }
}
