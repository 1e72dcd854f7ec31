package org.arpent.analysis.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.arpent.document.Document;
import org.junit.jupiter.api.Test;

class DocumentEncoderTest {
    private final FakeEncoder encoder = new FakeEncoder(5);

    @Provide
    Arbitrary<Document> documents() {
        return Documents.awkward();
    }

    @Property(tries = 25)
    void poolsSubwordsAsTheDefinitionsSay(@ForAll("documents") Document document) {
        AlignedSubwords subwords = AlignedSubwords.of(encoder, document);
        List<Window> plan = Window.plan(document, subwords, 48, 12);
        List<EncodedWindow> encoded = Documents.windows(DocumentEncoder.of(encoder, document, new Windowing(48, 12)));

        assertThat(encoded).hasSameSizeAs(plan);
        for (int i = 0; i < plan.size() && subwords.ids().length > 0; i++) {
            Window window = plan.get(i);
            SlowWindow slow = new SlowWindow(subwords, window);
            for (int word = window.start(); word < window.end(); word++) {
                float[][] vectors = encoded.get(i).vectors()[word - window.start()];
                assertThat(vectors[0]).containsExactly(slow.vector(word, 3), within(1e-5f));
                assertThat(vectors[1]).containsExactly(slow.vector(word, 4), within(1e-5f));
                assertThat(encoded.get(i).attention()[word - window.start()]).isEqualTo(slow.entries(word));
            }
        }
    }

    @Test
    void aSkippedWordLosesItsAttentionAndNothingElse() {
        Document document = Documents.plain(3);
        Encoder fake = new FakeEncoder(4);
        EncodedWindow all = Documents.windows(DocumentEncoder.of(fake, document, new Windowing(64, 8)))
                .get(0);
        EncodedWindow some = Documents.windows(
                        DocumentEncoder.of(fake, document, new Windowing(64, 8, Set.of("today"))))
                .get(0);
        IntPredicate kept = word -> !document.words().get(word).form().equals("today");
        assertThat(some.vectors()).isDeepEqualTo(all.vectors());
        for (int word = 0; word < all.end(); word++) {
            int later = word;
            assertThat(some.attention()[word])
                    .containsExactly(IntStream.of(all.attention()[word])
                            .filter(entry -> kept.test(later) && kept.test(later - Attention.distance(entry)))
                            .toArray());
        }
    }

    @Test
    void anEntryKeepsItsThreeParts() {
        int entry = Attention.of(2047, 4095, 254);

        assertThat(List.of(Attention.distance(entry), Attention.channel(entry), Attention.level(entry)))
                .containsExactly(2047, 4095, 254);
    }

    @Test
    void levelsAreLinearInTheLogarithm() {
        assertThat(List.of(1 / 256f, 1 / 64f, 0.5f, 1f, 1.001f).stream().map(Attention::levelOf))
                .containsExactly(0, 64, 223, 255, 255);
    }

    @Test
    void keepsEvenLayersFromTheFourthAndTheLast() {
        assertThat(EncodedWindow.keptLayers(2)).containsExactly(2);
        assertThat(EncodedWindow.keptLayers(8)).containsExactly(4, 6, 8);
        assertThat(EncodedWindow.keptLayers(9)).containsExactly(4, 6, 8, 9);
    }

    @Test
    void threadsChangeNothing() {
        EncodedText text = DocumentEncoder.of(encoder, Documents.plain(60), new Windowing(40, 8));

        assertThat(contentsOn(4, text)).isEqualTo(contentsOn(1, text)).hasSize(20);
    }

    @Test
    void onlyAFewWindowsAreEncodedAhead() {
        List<Integer> ahead = new ArrayList<>();

        DocumentEncoder.of(encoder, Documents.plain(900), new Windowing(40, 8))
                .forEach(window -> ahead.add(encoder.windows() - ahead.size()));

        assertThat(ahead).hasSize(300).allMatch(count -> count <= ForkJoinPool.getCommonPoolParallelism() + 3);
    }

    @Test
    void stopsWhenInterrupted() {
        EncodedText text = DocumentEncoder.of(encoder, Documents.plain(900), new Windowing(40, 8));

        assertThatThrownBy(() -> text.forEach(window -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(encoder.windows()).isLessThan(300);
    }

    @Test
    void aDocumentWithNothingToReadStillHasVectors() {
        Document invisible = Document.ofWords("d", List.of(List.of("\u200b", "\u00ad")));

        assertThat(Documents.windows(DocumentEncoder.of(encoder, invisible, new Windowing(512, 96))))
                .singleElement()
                .satisfies(window -> assertThat(window.vectors()).hasDimensions(2, 2));
        assertThat(Documents.windows(DocumentEncoder.of(encoder, Document.of("d", ""), new Windowing(512, 96))))
                .isEmpty();
    }

    private static Object[] contentsOn(int threads, EncodedText text) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return pool.submit(() -> Documents.contents(text)).join();
        } finally {
            pool.shutdown();
        }
    }

    /** Keeps all that the encoder says of a window, and answers from the definitions. */
    private final class SlowWindow {
        private final AlignedSubwords subwords;
        private final Window window;
        private final List<FloatBuffer> vectors = new ArrayList<>();
        private final List<FloatBuffer> attention = new ArrayList<>();

        SlowWindow(AlignedSubwords subwords, Window window) {
            this.subwords = subwords;
            this.window = window;
            int[] ids = Arrays.copyOfRange(
                    subwords.ids(), subwords.from()[window.first()], subwords.to()[window.end() - 1]);
            encoder.run(ids, (layer, output, weights) -> {
                vectors.add(output);
                attention.add(weights);
            });
        }

        private int[] rows(int word) {
            return IntStream.range(subwords.from()[word], subwords.to()[word])
                    .map(subword -> subword - subwords.from()[window.first()] + 1)
                    .toArray();
        }

        float[] vector(int word, int layer) {
            float[] mean = new float[encoder.width()];
            for (int row : rows(word)) {
                for (int d = 0; d < mean.length; d++) {
                    mean[d] += vectors.get(layer).get(row * mean.length + d) / rows(word).length;
                }
            }
            return mean;
        }

        int[] entries(int word) {
            IntStream.Builder entries = IntStream.builder();
            for (int earlier = word - 1; earlier >= window.first(); earlier--) {
                for (int channel = 0; channel < 2 * encoder.layers() * encoder.heads(); channel++) {
                    float weight =
                            channel % 2 == 0 ? weight(channel / 2, word, earlier) : weight(channel / 2, earlier, word);
                    if (weight >= 1f / 256) {
                        entries.add(Attention.of(word - earlier, channel, Attention.levelOf(weight)));
                    }
                }
            }
            return entries.build().toArray();
        }

        private float weight(int head, int from, int to) {
            int size = subwords.length(window.first(), window.end()) + 2;
            int rowStart = (head % encoder.heads() * size + rows(from)[0]) * size;
            float sum = 0;
            for (int column : rows(to)) {
                sum += attention.get(head / encoder.heads()).get(rowStart + column);
            }
            return sum;
        }
    }
}
