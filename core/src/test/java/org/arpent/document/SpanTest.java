package org.arpent.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpanTest {
    @Test
    void isASetOfWords() {
        Span span = Span.ofPositions(IntStream.of(7, 2, 3, 3));
        assertThat(span.parts()).containsExactly(Span.of(2, 4), Span.of(7, 8));
        assertThat(span.positions()).containsExactly(2, 3, 7);
        assertThat(span.size()).isEqualTo(3);
    }

    @Test
    void sortsOuterBeforeInner() {
        assertThat(Stream.of(Span.of(1, 2), Span.of(0, 1), Span.of(0, 3)).sorted())
                .containsExactly(Span.of(0, 3), Span.of(0, 1), Span.of(1, 2));
    }

    @Test
    void refusesAGapAtItsEdge() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Span(0, 4, List.of(Span.of(2, 4))));
    }
}
