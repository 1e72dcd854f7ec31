package org.arpent.analysis.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.arpent.document.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingCacheTest {
    /** Three windows. */
    private static final Document DOCUMENT = Documents.plain(10);

    private final FakeEncoder encoder = new FakeEncoder(8);

    @TempDir
    Path folder;

    private Object[] cached(Encoder encoder, Document document) {
        return Documents.contents(EncodingCache.in(folder, encoder, document, new Windowing(40, 8)));
    }

    @Test
    void givesTheEncodersAnswerWithVectorsRounded() {
        List<EncodedWindow> direct = Documents.windows(DocumentEncoder.of(encoder, DOCUMENT, new Windowing(40, 8)));
        List<EncodedWindow> cached =
                Documents.windows(EncodingCache.in(folder, encoder, DOCUMENT, new Windowing(40, 8)));

        assertThat(cached).hasSize(3);
        for (int i = 0; i < direct.size(); i++) {
            assertThat(cached.get(i).attention()).isDeepEqualTo(direct.get(i).attention());
            for (int w = 0; w < direct.get(i).vectors().length; w++) {
                for (int k = 0; k < 3; k++) {
                    assertThat(cached.get(i).vectors()[w][k])
                            .containsExactly(direct.get(i).vectors()[w][k], within(1f / 256));
                }
            }
        }
    }

    @Test
    void theSameTextIsEncodedOnceWhateverItsId() {
        Document renamed = Document.of("other", DOCUMENT.text()).withSentences(DOCUMENT.sentences());

        assertThat(cached(encoder, renamed)).isEqualTo(cached(encoder, DOCUMENT));
        assertThat(encoder.windows()).isEqualTo(3);
    }

    @Test
    void anotherTextOrWindowIsAnotherFile() {
        cached(encoder, DOCUMENT);
        cached(
                encoder,
                Document.of("plain", DOCUMENT.text().replace("Lea", "Tom")).withSentences(DOCUMENT.sentences()));
        EncodingCache.in(folder, encoder, DOCUMENT, new Windowing(40, 0)).forEach(window -> {});

        assertThat(folder.toFile().list()).hasSize(3).allMatch(name -> name.endsWith("-8.windows"));
    }

    @ParameterizedTest
    @CsvSource({"6, 0", "4, 0", "7, 3", "2, 3", "10, 3"})
    void aDeeperFileServesWhenItHasTheLayers(int layers, int windowsRun, @TempDir Path elsewhere) {
        cached(encoder, DOCUMENT);
        FakeEncoder other = new FakeEncoder(layers);

        assertThat(cached(other, DOCUMENT))
                .isEqualTo(Documents.contents(
                        EncodingCache.in(elsewhere, new FakeEncoder(layers), DOCUMENT, new Windowing(40, 8))));
        assertThat(other.windows()).isEqualTo(windowsRun);
    }

    @ParameterizedTest
    @ValueSource(strings = {"emptied", "cut short", "changed at the start", "changed at the end"})
    void aDamagedFileIsMadeAgainAndNoWindowComesTwice(String damage) throws IOException {
        Object[] expected = cached(encoder, DOCUMENT);
        Path file = folder.resolve(folder.toFile().list()[0]);
        byte[] whole = Files.readAllBytes(file);
        byte[] bytes = whole.clone();
        switch (damage) {
            case "emptied" -> bytes = new byte[0];
            case "cut short" -> bytes = Arrays.copyOf(bytes, bytes.length / 2);
            case "changed at the start" -> bytes[3] ^= 0x40;
            default -> bytes[bytes.length - 1] ^= 1;
        }
        Files.write(file, bytes);

        assertThat(cached(encoder, DOCUMENT)).isEqualTo(expected);
        assertThat(file).hasBinaryContent(whole);
    }

    @Test
    void anUnwritableFolderNamesTheWayOut() throws IOException {
        Path blocked = Files.createFile(folder.resolve("file")).resolve("cache");

        assertThatThrownBy(() -> Documents.windows(EncodingCache.in(blocked, encoder, DOCUMENT, new Windowing(40, 8))))
                .isInstanceOf(EncoderException.class)
                .hasMessageContainingAll("cannot write here", "ARPENT_CACHE");
    }

    @Test
    void theEnvironmentChoosesTheFolder() {
        assertThat(CacheFolder.path(Map.of("ARPENT_CACHE", "a", "HF_HOME", "h")))
                .isEqualTo(Path.of("a"));
        assertThat(CacheFolder.path(Map.of("ARPENT_CACHE", "", "HF_HOME", "h"))).isEqualTo(Path.of("h/assets/arpent"));
        assertThat(CacheFolder.path(Map.of("XDG_CACHE_HOME", "x"))).isEqualTo(Path.of("x/arpent"));
        assertThat(CacheFolder.path(Map.of())).isEqualTo(Path.of(System.getProperty("user.home"), ".cache/arpent"));
    }
}
