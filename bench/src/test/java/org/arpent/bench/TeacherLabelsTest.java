package org.arpent.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.support.io.Json;
import org.junit.jupiter.api.Test;

class TeacherLabelsTest {
    private static final Document TEXT =
            Document.ofWords("t", List.of(List.of("🦊", "Ana", "met", "Lea", "she", "left", "her", "bag")));

    /** Lea, she and her are one entity, and "her" is an unsure link. Offsets count code points. */
    private static final Json ANSWER = Json.parse("""
            {"entities": [
              {"type": "person", "mentions": [{"start": 2, "end": 5}]},
              {"type": "person", "mentions": [{"start": 10, "end": 13},
                {"start": 14, "end": 17, "antecedent": 0, "confidence": 0.6},
                {"start": 23, "end": 26, "antecedent": 1, "confidence": 0.4}]}]}
            """.getBytes(UTF_8));

    private static Chain chain(Integer... words) {
        return new Chain(
                "e",
                Stream.of(words)
                        .map(word -> Markable.of(Span.of(word, word + 1)))
                        .toList());
    }

    private static List<List<String>> labels(Chain... key) {
        return TeacherLabels.of(TEXT, ANSWER, new Annotated(TEXT, List.of(key))).chains().stream()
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
    void aCorpusOverrulesTheTeacherWhereItMarksBothEnds() {
        assertThat(labels(chain(1, 4), chain(3, 7))).containsExactly(List.of("Ana", "she", "her?"), List.of("Lea"));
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
