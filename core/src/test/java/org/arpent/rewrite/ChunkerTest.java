package org.arpent.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.arpent.Entity;
import org.arpent.Resolution;
import org.junit.jupiter.api.Test;

class ChunkerTest {
    private static final Resolution STORY = Marked.resolution(
            "en", "Ines Varga won. She wept.\n\nShe fed her dog. Varga left.\n\nThe painter slept.\n", """
            [1 Ines/PROPN/3/nsubj Varga/PROPN/1/flat ] won/VERB/0/root | [1:0.99 She/PRON/2/nsubj ] wept/VERB/0/root |
            ¶ [1:0.99 She/PRON/2/nsubj ] fed/VERB/0/root [2 [1:0.99 her/PRON/4/nmod:poss ] dog/NOUN/2/obj ] |
            [1:0.99 Varga/PROPN/2/nsubj ] left/VERB/0/root |
            ¶ [1:0.6 The/DET/2/det painter/NOUN/3/nsubj ] slept/VERB/0/root""");

    private static List<String> texts(Chunker chunker) {
        return chunker.chunk(STORY).stream().map(Chunk::text).toList();
    }

    @Test
    void namesAnEntityOnceInEachPiece() {
        assertThat(texts(Chunker.DEFAULT.withSize(44).withThreshold(0.5)))
                .containsExactly(
                        "Ines Varga won. She wept.", "Ines Varga fed her dog. Varga left.", "Ines Varga slept.");
    }

    @Test
    void leavesWhatItIsUnsureOf() {
        assertThat(texts(Chunker.DEFAULT.withSize(30))).endsWith("The painter slept.");
    }

    @Test
    void givesOffsetsEditsAndNamedEntities() {
        Chunk second = Chunker.DEFAULT.withSize(30).chunk(STORY).get(1);
        assertThat(List.of(second.start(), second.end())).containsExactly(27, 55);
        assertThat(second.original()).isEqualTo("She fed her dog. Varga left.");
        assertThat(second.edits()).containsExactly(new Edit(27, 30, "She", "Ines Varga", 1, 0.99));
        assertThat(second.entities()).extracting(Entity::id).containsExactly(1);
    }

    @Test
    void cutsAtSentencesThenAtWordsAndNeverInsideOne() {
        assertThat(texts(Chunker.DEFAULT.withSize(18))).contains("Ines Varga wept.", "Ines Varga left.");
        assertThat(Chunker.DEFAULT.withSize(1).chunk(STORY))
                .extracting(Chunk::original)
                .containsExactly(STORY.document().text().split("\\s+"));
    }

    @Test
    void repeatsWholeSentencesAndEditsThemAfresh() {
        assertThat(texts(Chunker.DEFAULT.withSize(40, 10)))
                .startsWith("Ines Varga won. She wept.", "Ines Varga wept.\n\nShe fed her dog. Varga left.");
    }

    @Test
    void refusesSizesThatCannotWork() {
        assertThatIllegalArgumentException().isThrownBy(() -> Chunker.DEFAULT.withSize(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Chunker.DEFAULT.withSize(10, 6));
        assertThatIllegalArgumentException().isThrownBy(() -> Chunker.DEFAULT.withSize(10, -1));
    }
}
