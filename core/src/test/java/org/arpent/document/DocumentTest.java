package org.arpent.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class DocumentTest {
    private final Document document = Document.ofWords("a", List.of(List.of("Lea", "left"), List.of(), List.of("Yes")));

    @Test
    void isMadeFromWords() {
        assertThat(document.text()).isEqualTo("Lea left Yes");
        assertThat(document.sentences()).hasSize(2);
        assertThat(document.words()).endsWith(Word.of("Yes", 9, 12)).isSameAs(document.words());
    }

    @Test
    void refusesWordsAndTurnsOutsideItsText() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Document.of("a", "Lea left").withSentences(document.sentences()))
                .withMessage("Yes lies at [9, 12) in a text of length 8");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Document("a", "Hi", "", List.of(new Turn("Jo", 0, 3)), List.of()));
    }
}
