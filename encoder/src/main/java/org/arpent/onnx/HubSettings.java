package org.arpent.onnx;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.CacheFolder;

/**
 * Where encoders come from and where they are kept. Hugging Face's variables mean what they do for its own tools.
 *
 * @param endpoint the hub's address, without a final slash
 * @param downloads the hub's cache, which other programs share
 * @param prepared Arpent's own folder of prepared encoders
 * @param folders where to look for a checkpoint before downloading it
 */
record HubSettings(String endpoint, boolean offline, Path downloads, Path prepared, List<Path> folders) {
    static HubSettings of(Map<String, String> environment, Path cache) {
        String endpoint = environment.getOrDefault("HF_ENDPOINT", "").strip().replaceFirst("/+$", "");
        String offline = environment.getOrDefault("HF_HUB_OFFLINE", "").toUpperCase(Locale.ROOT);
        Path home = CacheFolder.folder(environment, "HF_HOME")
                .orElseGet(() -> CacheFolder.userCaches(environment).resolve("huggingface"));
        return new HubSettings(
                endpoint.isEmpty() ? "https://huggingface.co" : endpoint,
                Set.of("1", "ON", "YES", "TRUE").contains(offline),
                CacheFolder.folder(environment, "HF_HUB_CACHE").orElse(home.resolve("hub")),
                cache.resolve("encoders"),
                Stream.of(environment.getOrDefault("ARPENT_ENCODERS", "").split(File.pathSeparator))
                        .filter(folder -> !folder.isBlank())
                        .map(Path::of)
                        .toList());
    }
}
