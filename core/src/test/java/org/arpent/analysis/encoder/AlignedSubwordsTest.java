package org.arpent.analysis.encoder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.junit.jupiter.api.Test;

class AlignedSubwordsTest {
    private static final Encoder ENCODER = new FakeEncoder(1);

    @Provide
    Arbitrary<Document> documents() {
        return Documents.awkward();
    }

    @Property(tries = 200)
    void everyWordHasAFewSubwordsInTheOrderOfTheText(@ForAll("documents") Document document) {
        AlignedSubwords aligned = AlignedSubwords.of(ENCODER, document);

        assertThat(aligned.from()).hasSameSizeAs(document.words()).isSorted();
        assertThat(aligned.to()).isSorted();
        for (int w = 0; w < aligned.from().length && aligned.ids().length > 0; w++) {
            assertThat(aligned.length(w, w + 1)).isBetween(1, AlignedSubwords.MOST_IN_A_WORD);
            assertThat(aligned.to()[w]).isLessThanOrEqualTo(aligned.ids().length);
        }
    }

    @Property(tries = 200)
    void aShortWordHasExactlyTheSubwordsThatOverlapIt(@ForAll("documents") Document document) {
        AlignedSubwords aligned = AlignedSubwords.of(ENCODER, document);
        int word = 0;
        for (Sentence sentence : document.sentences()) {
            SentenceText text = SentenceText.of(document.text(), sentence.words());
            Subwords subwords = ENCODER.split(text.text());
            for (int w = 0; w < sentence.words().size(); w++, word++) {
                int start = text.starts()[w];
                int end = text.ends()[w];
                if (start < end && end - start < AlignedSubwords.MOST_IN_A_WORD) {
                    int[] overlapping = IntStream.range(0, subwords.ids().length)
                            .filter(i -> subwords.starts()[i] < end && start < subwords.ends()[i])
                            .map(i -> subwords.ids()[i])
                            .toArray();
                    assertThat(idsOf(aligned, word)).isEqualTo(overlapping);
                }
            }
        }
    }

    @Test
    void theTokeniserSeesPlainTextWithTheAuthorsSpacing() {
        String text = "“Zoe\u0308\r\n   didn’t\u00a0go,” hy\u00adphen";
        List<Word> words = Arrays.stream(
                        new int[][] {{0, 1}, {1, 5}, {10, 13}, {13, 16}, {17, 19}, {19, 20}, {20, 21}, {22, 29}})
                .map(at -> Word.of("", at[0], at[1]))
                .toList();

        SentenceText plain = SentenceText.of(text, words);

        assertThat(plain.text()).isEqualTo(" \"Zoë didn't go,\" hyphen");
        assertThat(plain.text().substring(plain.starts()[3], plain.ends()[3])).isEqualTo("n't");
    }

    @Test
    void wordsShareSubwordsOrBorrowThem() {
        List<Word> first = List.of(
                Word.of("de", 0, 2),
                Word.of("le", 0, 2),
                Documents.emptyNode(3),
                Word.of("can", 3, 6),
                Word.of("not", 6, 9),
                Documents.emptyNode(9));
        Document document = Document.of("d", "du cannot go")
                .withSentences(List.of(
                        Sentence.of(first, List.of(), "", false),
                        Sentence.of(List.of(Word.of("go", 10, 12)), List.of(), "", false)));

        AlignedSubwords aligned = AlignedSubwords.of(ENCODER, document);

        assertThat(aligned.ids()).isEqualTo(ENCODER.split("du cann ot go").ids());
        assertThat(aligned.from()).containsExactly(0, 0, 1, 1, 1, 1, 3);
        assertThat(aligned.to()).containsExactly(1, 1, 2, 2, 3, 3, 4);
    }

    private static int[] idsOf(AlignedSubwords aligned, int word) {
        return Arrays.copyOfRange(aligned.ids(), aligned.from()[word], aligned.to()[word]);
    }
}
