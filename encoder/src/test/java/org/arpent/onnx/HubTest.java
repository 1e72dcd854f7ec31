package org.arpent.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.analysis.encoder.EncoderException;
import org.arpent.analysis.encoder.EncoderId;
import org.arpent.analysis.encoder.Encoders;
import org.arpent.support.progress.Progress;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class HubTest {
    @TempDir
    Path home;

    private Path published;
    private Path snapshot;
    private MockHub hub;
    private EncoderId id;

    @BeforeEach
    void publish() throws IOException {
        published = TinyCheckpoint.write(home.resolve("published"));
        snapshot = home.resolve("huggingface/hub/models--test--tiny/snapshots/" + MockHub.COMMIT);
        hub = new MockHub(published);
        id = new EncoderId(MockHub.NAME, MockHub.COMMIT, Checksums.sha256(published.resolve(Checkpoint.WEIGHTS)));
    }

    @AfterEach
    void stop() {
        hub.close();
    }

    private EncoderStore online() {
        return Stores.in(home, Map.of("HF_ENDPOINT", hub.endpoint() + "/"));
    }

    private EncoderStore offline() {
        return Stores.in(home, Map.of("HF_ENDPOINT", hub.endpoint(), "HF_HUB_OFFLINE", "true"));
    }

    private AbstractThrowableAssert<?, ? extends Throwable> assertFails(EncoderStore store) {
        return assertThatThrownBy(() -> store.open(id, 2, Progress.NONE)).isInstanceOf(EncoderException.class);
    }

    private void assertDownloads() {
        assertThat(online().open(id, 2, Progress.NONE).layers()).isEqualTo(2);
        assertThat(snapshot.resolve(Checkpoint.WEIGHTS)).hasSameBinaryContentAs(published.resolve(Checkpoint.WEIGHTS));
    }

    private static byte[] flipped(byte[] bytes) {
        bytes[bytes.length / 2] ^= 1;
        return bytes;
    }

    @Test
    void aNameIsPinnedAndItsSizeIsToldBeforeAnythingComes() {
        List<String> stages = new ArrayList<>();

        Encoder encoder = Stores.open(online(), MockHub.NAME, (stage, done, total) -> {
            if (done == 0 || done == total) {
                stages.add(stage + (done == 0 ? " begins" : " ends") + " after " + hub.weightRequests.size());
            }
        });

        assertThat(encoder.id()).isEqualTo(id);
        assertThat(stages)
                .containsExactly(
                        "downloading 1 MB: tiny begins after 0",
                        "downloading 1 MB: tiny ends after 1",
                        "preparing tiny begins after 1",
                        "preparing tiny ends after 1");
    }

    @Test
    void oncePreparedItNeedsNeitherTheHubNorItsFiles() throws IOException {
        float[] expected = Stores.output(online().open(id, 2, Progress.NONE));
        hub.requests.clear();
        Files.delete(snapshot.resolve(Checkpoint.WEIGHTS));
        List<String> stages = new ArrayList<>();

        assertThat(Stores.output(online().open(id, 2, (stage, done, total) -> stages.add(stage))))
                .isEqualTo(expected);
        assertThat(hub.requests).isEmpty();
        assertThat(stages).isEmpty();
    }

    @Test
    void aConnectionThatKeepsDroppingIsResumed() {
        hub.mostBytes = 20_000;

        assertDownloads();
        assertThat(hub.weightRequests).startsWith(0, 20_000, 40_000, 60_000, 80_000);
    }

    @Test
    void aLaterRunResumesWhatFailed() {
        hub.lastByte = 30_000;
        assertFails(online()).hasMessageContainingAll("cannot download", "try again", "ARPENT_ENCODERS");
        hub.lastByte = Integer.MAX_VALUE;
        hub.weightRequests.clear();

        assertDownloads();
        assertThat(hub.weightRequests).containsExactly(30_000);
    }

    @Test
    void aServerMayIgnoreTheRange() {
        hub.lastByte = 30_000;
        hub.takesRanges = false;
        assertFails(online());
        hub.lastByte = Integer.MAX_VALUE;

        assertDownloads();
    }

    @Test
    void aBadBeginningLeftByAnEarlierRunIsFetchedAgain() {
        hub.lastByte = 30_000;
        hub.weightsInTransit = bytes -> new byte[bytes.length];
        assertFails(online());
        hub.lastByte = Integer.MAX_VALUE;
        hub.weightsInTransit = bytes -> bytes;

        assertDownloads();
    }

    @Test
    void anInterruptedDownloadStops() {
        Progress interrupting = (stage, done, total) -> {
            if (!hub.weightRequests.isEmpty()) {
                Thread.currentThread().interrupt();
            }
        };

        assertThatThrownBy(() -> online().open(id, 2, interrupting)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertDownloads();
        assertThat(hub.weightRequests.get(1)).isPositive();
    }

    @Test
    void corruptDownloadsAreNotKept() {
        hub.othersInTransit = HubTest::flipped;
        assertFails(online()).hasMessageContainingAll("config.json", "is corrupt", "HF_ENDPOINT");
        hub.othersInTransit = bytes -> bytes;
        hub.weightsInTransit = HubTest::flipped;
        assertFails(online()).hasMessageContainingAll("model.safetensors", "is corrupt", id.sha256());

        assertThat(snapshot.resolve(Checkpoint.WEIGHTS)).doesNotExist();
    }

    @Test
    void offlineItSaysWhatToCopyAndAsksNothing() {
        assertFails(offline()).hasMessageContainingAll("HF_HUB_OFFLINE", "/tree/" + MockHub.COMMIT, "ARPENT_ENCODERS");
        assertThatThrownBy(() -> offline().identify(MockHub.NAME, Progress.NONE))
                .hasMessageContainingAll("HF_HUB_OFFLINE", "name that folder");
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void offlineItUsesWhatOtherToolsDownloaded() throws IOException {
        Files.createDirectories(snapshot);
        for (String file : Checkpoint.FILES) {
            Files.createSymbolicLink(snapshot.resolve(file), published.resolve(file));
        }
        Files.writeString(
                Files.createDirectories(snapshot.resolve("../../refs").normalize())
                        .resolve("main"),
                MockHub.COMMIT);

        assertThat(Stores.open(offline(), MockHub.NAME, Progress.NONE).id()).isEqualTo(id);
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void theOlderVariablesOfThoseToolsCountWhereTheNewerAreNotSet() {
        Map<String, String> older =
                Map.of("HF_ENDPOINT", hub.endpoint(), "HF_HUB_OFFLINE", "", "TRANSFORMERS_OFFLINE", "1");
        assertFails(Stores.in(home, older)).hasMessageContaining("TRANSFORMERS_OFFLINE forbids");
        assertThat(hub.requests).isEmpty();

        assertThat(HubSettings.of(Map.of("HF_HUB_OFFLINE", "0", "TRANSFORMERS_OFFLINE", "1"), home)
                        .offlineVariable())
                .isEmpty();
        assertThat(HubSettings.of(Map.of("HUGGINGFACE_HUB_CACHE", "old", "HF_HOME", "h"), home)
                        .downloads())
                .isEqualTo(Path.of("old"));
        assertThat(HubSettings.of(Map.of("HUGGINGFACE_HUB_CACHE", "old", "HF_HUB_CACHE", "new"), home)
                        .downloads())
                .isEqualTo(Path.of("new"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theHomeIsThatOfTheEnvironment() {
        assertThat(HubSettings.of(Map.of("HOME", "/job"), home).downloads())
                .isEqualTo(Path.of("/job/.cache/huggingface/hub"));
        assertThat(HubSettings.of(Map.of("HOME", "/job", "HF_HOME", "~/h"), home)
                        .downloads())
                .isEqualTo(Path.of("/job/h/hub"));
    }

    @Test
    void weightsAmongTheBlobsAreNotFetchedAgain() throws IOException {
        Path blobs = Files.createDirectories(snapshot.resolve("../../blobs").normalize());
        Files.copy(published.resolve(Checkpoint.WEIGHTS), blobs.resolve(id.sha256()));

        assertDownloads();
        assertThat(hub.weightRequests).isEmpty();
    }

    @Test
    void aCorruptBlobIsPassedOver() throws IOException {
        Path blobs = Files.createDirectories(snapshot.resolve("../../blobs").normalize());
        Files.write(blobs.resolve(id.sha256()), flipped(Files.readAllBytes(published.resolve(Checkpoint.WEIGHTS))));

        assertDownloads();
    }

    @Test
    void anotherCommitGivesTheFilesThatItShares() throws IOException {
        Path other = TinyCheckpoint.write(snapshot.resolveSibling("f".repeat(40)));
        Files.writeString(other.resolve(Checkpoint.TOKENISER), "{}");

        assertDownloads();
        assertThat(hub.weightRequests).isEmpty();
        assertThat(snapshot.resolve(Checkpoint.TOKENISER))
                .hasSameBinaryContentAs(published.resolve(Checkpoint.TOKENISER));
    }

    @Test
    void offlineAnotherCommitServesIfAllItsFilesArePinned() throws IOException {
        TinyCheckpoint.write(snapshot.resolveSibling("f".repeat(40)));
        Map<String, String> checksums = new HashMap<>();
        for (String file : Checkpoint.FILES) {
            checksums.put(file, Checksums.sha256(published.resolve(file)));
        }

        assertFails(offline()).hasMessageContaining("config.json is missing");
        assertThat(offline().open(new Pin(id, checksums), 2, Progress.NONE).layers())
                .isEqualTo(2);
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void corruptWeightsInTheCacheAreNamedOfflineAndReplacedOnline() throws IOException {
        Path weights = TinyCheckpoint.write(snapshot).resolve(Checkpoint.WEIGHTS);
        Files.write(weights, flipped(Files.readAllBytes(weights)));

        assertFails(offline()).hasMessageContaining(weights + " is corrupt");
        assertDownloads();
    }

    @Test
    void withTheHubDownANameMeansItsLastDownload() {
        Stores.open(online(), MockHub.NAME, Progress.NONE);
        hub.status = 503;

        assertThat(online().identify(MockHub.NAME, Progress.NONE)).isEqualTo(id);
        assertThatThrownBy(() -> online().identify("test/other", Progress.NONE))
                .hasMessageContaining("cannot download it from " + hub.endpoint() + " (status 503)");
    }

    @Test
    void anUnknownNameIsSaidToBe() {
        assertThatThrownBy(() -> online().identify("test/other", Progress.NONE))
                .hasMessageContainingAll("test/other", "no public encoder", "check the name");
    }

    @Test
    void aDownloadThatWouldFillTheDiskIsNotBegun() {
        hub.claimedSize = 1L << 60;

        assertFails(online()).hasMessageContainingAll("GB of disk space", "make room", "HF_HOME");
        assertThat(hub.weightRequests).isEmpty();
    }

    @Test
    void noWeightsAreFetchedForAnotherArchitecture() throws IOException {
        Files.writeString(published.resolve(Checkpoint.CONFIG), "{\"model_type\": \"gpt2\"}");

        assertFails(online()).hasMessageContainingAll("'gpt2'", "BERT, RoBERTa or XLM-R");
        assertFails(online()).hasMessageContaining("'gpt2'");
        assertThat(hub.weightRequests).isEmpty();
    }

    @Test
    void anEndpointMustBeAnAddress() {
        assertFails(Stores.in(home, Map.of("HF_ENDPOINT", "my mirror"))).hasMessageContaining("is not an address");
    }

    /** The second process starts in the middle of the first one's download, which goes on once it is seen to wait. */
    @Test
    void twoProcessesDownloadAndPrepareOnce() throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SecondProcess.class.getName())
                .redirectErrorStream(true);
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("(?i)(HF|HUGGINGFACE|TRANSFORMERS|ARPENT)_.*|.*_PROXY|.*JAVA.*OPTIONS"));
        builder.environment().put("HF_ENDPOINT", hub.endpoint());
        builder.environment().put("HF_HOME", home.resolve("huggingface").toString());
        builder.environment().put("ARPENT_CACHE", home.resolve("cache").toString());
        List<Process> second = new ArrayList<>();

        online().open(id, 2, (stage, done, total) -> {
            try {
                if (second.isEmpty()) {
                    second.add(builder.start());
                    assertThat(second.get(0).inputReader(StandardCharsets.UTF_8).readLine())
                            .isEqualTo("waiting for another download");
                }
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        });

        assertThat(second.get(0).inputReader(StandardCharsets.UTF_8).lines().distinct())
                .containsExactly("waiting for another download", id.sha256());
        assertThat(second.get(0).waitFor()).isZero();
        assertThat(hub.weightRequests).containsExactly(0);
    }

    /** Opens the encoder through the service, as a program would. */
    public static final class SecondProcess {
        private SecondProcess() {}

        public static void main(String[] args) {
            Encoder encoder = Encoders.open(MockHub.NAME, 2, (stage, done, total) -> System.out.println(stage));
            System.out.println(encoder.id().sha256());
        }
    }
}
