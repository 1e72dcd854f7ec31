package org.arpent.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
import org.junit.jupiter.params.provider.ValueSource;

/** Embeddings that are damaged but have their size never change an answer. */
class EmbeddingsTest {
    private static final int GAIN = 0;
    private static final int FIRST_POSITION = 2;
    private static final int OPENING = FIRST_POSITION + TinyCheckpoint.POSITIONS + TinyCheckpoint.OPENING;

    @TempDir
    Path home;

    private Path checkpoint;
    private Path prepared;
    private Encoder running;
    private float[] expected;
    private byte[] whole;

    @BeforeEach
    void prepare() throws IOException {
        checkpoint = TinyCheckpoint.write(home.resolve("tiny"));
        running = Stores.open(home, checkpoint);
        expected = Stores.output(running);
        prepared = home.resolve("cache/encoders/" + running.id().sha256() + ".v" + Preparation.VERSION);
        whole = Files.readAllBytes(prepared.resolve(Embeddings.FILE));
    }

    private void damage(int row) throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(prepared.resolve(Embeddings.FILE).toFile(), "rw")) {
            file.seek((long) row * TinyCheckpoint.WIDTH * Float.BYTES + 8);
            file.write(new byte[16]);
        }
    }

    /** Leaves the folder as release 1.1.0 made it. */
    private void dropChecksums() throws IOException {
        Path contents = prepared.resolve("contents.txt");
        Files.write(
                contents,
                Files.readAllLines(contents).stream()
                        .filter(line -> !line.startsWith(RowChecksums.FILE))
                        .toList());
        Files.delete(prepared.resolve(RowChecksums.FILE));
    }

    private float[] outputOfANewProcess() {
        return Stores.output(Stores.in(home, Map.of()).open(running.id(), TinyCheckpoint.LAYERS, Progress.NONE));
    }

    @ParameterizedTest
    @ValueSource(ints = {GAIN, FIRST_POSITION, OPENING})
    void aDamagedRowIsWrittenAgain(int row) throws IOException {
        damage(row);
        List<String> stages = new ArrayList<>();

        Encoder encoder = Stores.in(home, Map.of())
                .open(running.id(), TinyCheckpoint.LAYERS, (stage, done, total) -> stages.add(stage));

        assertThat(Stores.output(encoder)).isEqualTo(expected);
        assertThat(stages).containsOnly("repairing tiny");
        assertThat(prepared.resolve(Embeddings.FILE)).hasBinaryContent(whole);
        assertThat(PreparedFiles.areWhole(prepared)).isTrue();
    }

    @Test
    void soIsOneThatIsDamagedWhileInUse() throws IOException {
        damage(OPENING);

        assertThat(Stores.output(running)).isEqualTo(expected);
    }

    @Test
    void withoutTheCheckpointTheDamageIsAnError() throws IOException {
        damage(OPENING);
        Files.delete(checkpoint.resolve(Checkpoint.WEIGHTS));

        assertThatThrownBy(this::outputOfANewProcess)
                .isInstanceOf(EncoderException.class)
                .hasMessageContainingAll(prepared.resolve(Embeddings.FILE) + " is damaged", "ARPENT_ENCODERS");
    }

    @Test
    void aFolderWithoutChecksumsGainsThemAndNeedsNoCheckpoint() throws IOException {
        byte[] checksums = Files.readAllBytes(prepared.resolve(RowChecksums.FILE));
        dropChecksums();
        Files.delete(checkpoint.resolve(Checkpoint.WEIGHTS));

        assertThat(outputOfANewProcess()).isEqualTo(expected);
        assertThat(prepared.resolve(RowChecksums.FILE)).hasBinaryContent(checksums);
    }

    @Test
    void itServesEvenIfTheyCannotBeWritten() throws IOException {
        dropChecksums();
        Path lock = Path.of(prepared + ".lock");
        Files.delete(lock);
        Files.createDirectory(lock);

        assertThat(outputOfANewProcess()).isEqualTo(expected);
        assertThat(prepared.resolve(RowChecksums.FILE)).doesNotExist();
    }

    @Test
    void itsEarlierDamageShowsIfTheChecksumsArePinned() throws IOException {
        EncoderId id = running.id();
        Pin pin = new Pin(
                id,
                Map.of(
                        Checkpoint.WEIGHTS,
                        id.sha256(),
                        RowChecksums.FILE,
                        Checksums.sha256(prepared.resolve(RowChecksums.FILE))));
        dropChecksums();
        damage(OPENING);

        assertThat(Stores.output(Stores.in(home, Map.of()).open(pin, TinyCheckpoint.LAYERS, Progress.NONE)))
                .isEqualTo(expected);
    }
}
