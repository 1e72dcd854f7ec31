package org.arpent.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import org.arpent.Resolver;
import org.arpent.Tales;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFileTest {
    private static byte[] saved;

    @BeforeAll
    static void save() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Tales.Trained.RESOLVER.save(out);
        saved = out.toByteArray();
    }

    private static byte[] altered(Consumer<Map<String, byte[]>> change) throws IOException {
        Map<String, byte[]> entries = Archive.read(new ByteArrayInputStream(saved), "m");
        change.accept(entries);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Archive.write(entries, out);
        return out.toByteArray();
    }

    private static byte[] withManifest(String from, String to) throws IOException {
        return altered(entries -> entries.compute(
                Archive.MANIFEST,
                (name, bytes) -> new String(bytes, UTF_8).replace(from, to).getBytes(UTF_8)));
    }

    private static void assertRefused(byte[] bytes, String... words) {
        assertThatThrownBy(() -> ModelFile.read(new ByteArrayInputStream(bytes), "m.arpent"))
                .isInstanceOf(ModelException.class)
                .hasMessageStartingWith("m.arpent: ")
                .hasMessageContainingAll(words);
    }

    @Test
    void aLoadedModelAnswersAndSavesAsTheTrainedOne(@TempDir Path folder) throws IOException {
        Resolver loaded = Resolver.load(Files.write(folder.resolve("m.arpent"), saved));
        String text = "Ivo met Ada. She bought a map. He kept the map.";
        assertThat(loaded.resolve(text)).isEqualTo(Tales.Trained.RESOLVER.resolve(text));
        ByteArrayOutputStream again = new ByteArrayOutputStream();
        loaded.save(again);
        assertThat(again.toByteArray()).isEqualTo(saved);
    }

    @Test
    void tellsWhatIsNotAModel() throws IOException {
        assertRefused(new byte[0], "not an Arpent model");
        assertRefused("Lea waved.".getBytes(UTF_8), "not an Arpent model");
        assertRefused(altered(entries -> entries.remove(Archive.MANIFEST)), "not an Arpent model");
        assertRefused(withManifest("arpent-model", "other-tool"), "not an Arpent model");
    }

    @Test
    void tellsWhatIsCorrupt() throws IOException {
        assertRefused(Arrays.copyOf(saved, saved.length / 2), "corrupt", "cut short");
        assertRefused(Arrays.copyOf(saved, saved.length - 1), "corrupt", "cut short");
        assertRefused(
                altered(entries -> entries.get("links/network")[20] ^= 1), "corrupt", "links/network", "checksum");
        assertRefused(altered(entries -> entries.remove("mentions/heads")), "corrupt", "mentions/heads is missing");
        assertRefused(
                withManifest("\"slope\" : ", "\"slope\" : 1e999, \"was\" : "), "corrupt", "slope is out of range");
        assertRefused(withManifest("\"arpent-model\" : 3", "\"arpent-model\" : 0"), "corrupt", "no format 0");
        assertRefused(withManifest("\"window\"", "\"widow\""), "corrupt", "window");
        assertRefused(altered(entries -> entries.put("padding", new byte[64 << 20])), "corrupt", "expands");
        assertRefused(withManifest("\"window\"", "\"encoder\": {\"similar\": 6}, \"window\""), "corrupt", "encoder");
        byte[] flipped = saved.clone();
        flipped[saved.length / 2] ^= 0x10;
        assertRefused(flipped, "corrupt");
    }

    @Test
    void tellsWhatIsTooNew() throws IOException {
        assertRefused(withManifest("\"arpent-model\" : 3", "\"arpent-model\" : 4"), "newer release", "format is 4");

        assertRefused(withManifest("\"lexicon\"", "\"oracle\""), "newer release", "component 'oracle'");
        assertRefused(
                withManifest("\"sentence distance\"", "\"phase of the moon\""), "newer release", "phase of the moon");
    }
}
