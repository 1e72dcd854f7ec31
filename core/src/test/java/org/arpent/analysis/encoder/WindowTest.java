package org.arpent.analysis.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.arpent.document.Document;
import org.junit.jupiter.api.Test;

class WindowTest {
    private static final Encoder ENCODER = new FakeEncoder(1);

    @Provide
    Arbitrary<Document> documents() {
        return Documents.awkward();
    }

    @Property(tries = 300)
    void fullWindowsOfWholeSentencesTileTheDocument(
            @ForAll("documents") Document document,
            @ForAll @IntRange(min = 18, max = 90) int size,
            @ForAll @IntRange(max = 60) int context) {
        AlignedSubwords subwords = AlignedSubwords.of(ENCODER, document);
        NavigableSet<Integer> bounds = new TreeSet<>(List.of(0));
        document.sentences().forEach(s -> bounds.add(bounds.last() + s.words().size()));
        int room = size - 2;
        int next = 0;
        for (Window window : Window.plan(document, subwords, size, context)) {
            assertThat(window.start()).isEqualTo(next).isBetween(window.first(), window.end() - 1);
            assertThat(subwords.length(window.first(), window.end())).isLessThanOrEqualTo(room);
            next = window.end();
            if (!bounds.contains(next)) {
                assertThat(subwords.length(bounds.floor(next), bounds.ceiling(next)))
                        .isGreaterThan(room);
            }
            if (next < bounds.last()) {
                assertThat(subwords.length(window.first(), bounds.higher(next))).isGreaterThan(room);
            }
            int given = subwords.from()[window.start()] - subwords.from()[window.first()];
            if (window.first() > 0 && given < Math.min(context, room / 2)) {
                assertThat(subwords.length(window.first() - 1, window.end())).isGreaterThan(room);
            }
        }
        assertThat(next).isEqualTo(document.words().size());
    }

    @Test
    void theContextBeginsWithASentence() {
        // Each sentence has 6 words and 9 subwords.
        Document document = Documents.plain(7);

        assertThat(Window.plan(document, AlignedSubwords.of(ENCODER, document), 40, 8))
                .containsExactly(new Window(0, 0, 24), new Window(18, 24, 42));
    }

    @Test
    void aWindowMustHoldAnyWord() {
        Document document = Documents.plain(1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Window.plan(document, AlignedSubwords.of(ENCODER, document), 17, 0));
    }
}
