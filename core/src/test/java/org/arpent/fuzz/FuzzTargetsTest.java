package org.arpent.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.arpent.format.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A fuzzer whose first inputs are all refused finds nothing, so these must stay good. */
class FuzzTargetsTest {
    @ParameterizedTest
    @EnumSource(
            names = {"JSONLINES", "BRAT", "PDF", "DOCX", "ODT", "EPUB", "EMAIL"},
            mode = EnumSource.Mode.EXCLUDE)
    void everySeedIsReadWrittenAndResolved(Format format) throws IOException, URISyntaxException {
        Path folder = Path.of(
                getClass().getResource(format.name().toLowerCase(Locale.ROOT)).toURI());
        List<Path> seeds;
        try (Stream<Path> files = Files.list(folder)) {
            seeds = files.toList();
        }
        assertThat(seeds)
                .isNotEmpty()
                .allSatisfy(seed -> assertThat(ReaderFuzzer.check(Files.readAllBytes(seed), format, true))
                        .as(seed.toString())
                        .isNotEmpty());
    }

    @Test
    void aTableOfEntitiesIsReadWholeAndNeverCrashesWhenCutShort() throws IOException, URISyntaxException {
        for (String name : List.of("entities/table.csv", "entities/cast.json")) {
            byte[] seed =
                    Files.readAllBytes(Path.of(getClass().getResource(name).toURI()));
            assertThat(EntityTableFuzzer.check(seed)).hasSize(2);
            for (int length = 0; length < seed.length; length++) {
                assertThat(EntityTableFuzzer.check(Arrays.copyOf(seed, length))).hasSizeLessThan(3);
            }
        }
    }

    @Test
    void aModelThatIsSealedAgainLoadsUnlessTheEditBreaksIt(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("m.arpent");
        int loaded = 0;
        for (byte slot = 0; slot < ModelFuzzer.slots(); slot++) {
            assertThat(ModelFuzzer.loads(new byte[] {slot}, file)).isTrue();
            loaded += ModelFuzzer.loads(new byte[] {slot, 0, 0, 3, 1, 0x55}, file) ? 1 : 0;
        }
        assertThat(loaded).isStrictlyBetween(0, ModelFuzzer.slots());
    }

    @Test
    void aNumberThatIsNotFiniteIsRefused(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("m.arpent");
        byte[] nan = {0, 0, 0, 3, 0x7f, -1, -1};
        for (String entry : List.of("links/eagerness", "links/scoring")) {
            byte[] input = ByteBuffer.allocate(1 + nan.length)
                    .put(ModelFuzzer.slot(entry))
                    .put(nan)
                    .array();
            // The pairwise learner's number follows a byte.
            input[3] = (byte) (entry.endsWith("scoring") ? 1 : 0);
            assertThat(ModelFuzzer.loads(input, file)).as(entry).isFalse();
        }
    }
}
