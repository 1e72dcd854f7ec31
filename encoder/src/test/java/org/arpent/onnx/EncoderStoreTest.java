package org.arpent.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.encoder.EncoderException;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.support.progress.Progress;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncoderStoreTest {
    @TempDir
    Path home;

    private Path folder;
    private String sha256;

    @BeforeEach
    void write() throws IOException {
        folder = TinyCheckpoint.write(home.resolve("copies/tiny"));
        sha256 = Checksums.sha256(folder.resolve(Checkpoint.WEIGHTS));
    }

    private void assertRefused(String... message) {
        assertThatThrownBy(() -> Stores.open(home, folder))
                .isInstanceOf(EncoderException.class)
                .hasMessageContainingAll(message);
    }

    @Test
    void aFolderIsKnownByItsPathAndItsWeights() {
        Encoder encoder = Stores.open(home, folder.resolve("../tiny"));

        assertThat(encoder.id()).isEqualTo(new EncoderId(folder.toString(), "", sha256));
        assertThat(List.of(encoder.layers(), encoder.width(), encoder.heads(), encoder.positions()))
                .containsExactly(3, 32, 4, 64);
    }

    @ParameterizedTest
    @CsvSource({"test/tiny, " + MockHub.COMMIT + ", copies", "moved, '', copies/tiny"})
    void aCopyOfTheSameWeightsStandsIn(String name, String revision, String place) throws IOException {
        new TinyCheckpoint("roberta", "gelu", 7).write(home.resolve("copies/other"), "F32");
        EncoderId id = new EncoderId(name, revision, sha256);
        Map<String, String> right =
                Map.of("ARPENT_ENCODERS", home.resolve(place).toString());
        Map<String, String> wrong =
                Map.of("ARPENT_ENCODERS", home.resolve("copies/other").toString());

        assertThatThrownBy(() -> Stores.in(home, wrong).open(id, 3, Progress.NONE))
                .hasMessageContaining("no folder in ARPENT_ENCODERS");
        assertThat(Stores.output(Stores.in(home, right).open(id, 3, Progress.NONE)))
                .isEqualTo(Stores.output(Stores.open(home.resolve("elsewhere"), folder)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"layer-1.onnx", "embeddings.bin", "embeddings.crc", "tokenizer.json", "contents.txt"})
    void aDamagedPreparationIsMadeAgain(String name) throws IOException {
        float[] expected = Stores.output(Stores.open(home, folder));
        Path file = home.resolve("cache/encoders/" + sha256 + ".v" + Preparation.VERSION + "/" + name);
        byte[] whole = Files.readAllBytes(file);
        byte[] damaged = Arrays.copyOf(whole, name.equals("embeddings.bin") ? 100 : whole.length);
        damaged[damaged.length / 2] ^= 1;
        Files.write(file, damaged);

        assertThat(Stores.output(Stores.open(home, folder))).isEqualTo(expected);
        assertThat(file).hasBinaryContent(whole);
    }

    @Test
    void aChangedTokeniserIsNotIgnored() throws IOException {
        Stores.open(home, folder);
        Path file = folder.resolve(Checkpoint.TOKENISER);
        Files.writeString(file, Files.readString(file).replace("é", "è"));

        assertRefused("prepared with another tokenizer.json", "delete");
    }

    @Test
    void aMissingFileIsNamed() throws IOException {
        Files.delete(folder.resolve(Checkpoint.TOKENISER));

        assertRefused("lacks tokenizer.json");
    }

    @ParameterizedTest
    @CsvSource({
        "model.safetensors, 20, Git LFS",
        "model.safetensors, 60000, cut short",
        "config.json, 30, malformed",
        "config.json, 0, object is expected",
        "tokenizer.json, 500, malformed"
    })
    void aFileCutShortIsNamed(String name, int length, String cause) throws IOException {
        Path file = folder.resolve(name);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), length));

        assertRefused(name, "corrupt", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "roberta"              | "deberta-v2"                                | its model_type is 'deberta-v2'
            "gelu"                 | "swish"                                     | hidden_act is 'swish'
            "pad_token_id": 1      | "position_embedding_type": "relative_key"   | type is 'relative_key'
            "hidden_size": 32      | "hidden_size": 64                           | config.json implies
            "num_hidden_layers": 3 | "num_hidden_layers": 4                      | no tensor encoder.layer.3
            """)
    void aShapeThatCannotBeRunIsNamed(String field, String changed, String cause) throws IOException {
        Path config = folder.resolve(Checkpoint.CONFIG);
        Files.writeString(config, Files.readString(config).replace(field, changed));

        assertRefused(cause);
    }

    @Test
    void anUnwritableCacheNamesTheWayOut() throws IOException {
        Files.createFile(home.resolve("cache"));

        assertRefused("cannot write here", "ARPENT_CACHE");
    }

    @Test
    void aModelCannotNameAPathAsItsChecksumOrRevision() {
        EncoderStore store = Stores.in(home, Map.of());

        for (EncoderId id : List.of(
                new EncoderId("a/b", MockHub.COMMIT, "../x"),
                new EncoderId("a/b", "../x", sha256),
                new EncoderId("../b", MockHub.COMMIT, sha256))) {
            assertThatThrownBy(() -> store.open(id, 1, Progress.NONE))
                    .hasMessageContaining("names its encoder wrongly");
        }
    }

    @Test
    void theUsualEncodersHaveAllTheirFilesPinned() {
        EncoderId id = Stores.in(home, Map.of()).identify("FacebookAI/roberta-base", Progress.NONE);

        assertThat(id.revision()).startsWith("e2da8e2f");
        assertThat(Pin.of(id).checksums())
                .containsOnlyKeys(Checkpoint.CONFIG, Checkpoint.TOKENISER, Checkpoint.WEIGHTS, RowChecksums.FILE);
    }

    @Test
    void gitsIdOfAFileIsAChecksumToo() throws IOException {
        Path file = Files.writeString(home.resolve("hello"), "hello\n");

        assertThat(Checksums.matches(file, "ce013625030ba8dba906f756967f9e9ca394464a"))
                .isTrue();
        assertThat(Checksums.matches(file, MockHub.COMMIT)).isFalse();
    }
}
