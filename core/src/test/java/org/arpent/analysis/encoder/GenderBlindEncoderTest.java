package org.arpent.analysis.encoder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.arpent.document.Document;
import org.junit.jupiter.api.Test;

class GenderBlindEncoderTest {
    private static final Encoder PLAIN = new FakeEncoder(4);
    private static final Encoder BLIND =
            GenderBlindEncoder.of(PLAIN, Map.of("he", List.of("she"), "she", List.of("he")));

    private static Object encoded(Encoder encoder, String sentence) {
        Document document = Document.ofWords("d", List.of(List.of(sentence.split(" "))));
        return Documents.contents(DocumentEncoder.of(encoder, document, new Windowing(40, 8)));
    }

    @Test
    void readsHeAndSheAlikeInAnyLetterCase() {
        assertThat(encoded(BLIND, "He knew that she lied")).isEqualTo(encoded(BLIND, "She knew that he lied"));
        assertThat(encoded(PLAIN, "He knew that she lied")).isNotEqualTo(encoded(PLAIN, "She knew that he lied"));
        assertThat(encoded(BLIND, "HE lied")).isEqualTo(encoded(BLIND, "SHE lied"));
    }

    @Test
    void leavesAWordThatOnlyEndsInAPronoun() {
        assertThat(encoded(BLIND, "a quiche to soothe")).isEqualTo(encoded(PLAIN, "a quiche to soothe"));
    }

    @Test
    void doesNotShareItsCachedEncodings() {
        assertThat(BLIND.preparation()).isNotEqualTo(PLAIN.preparation());
    }
}
