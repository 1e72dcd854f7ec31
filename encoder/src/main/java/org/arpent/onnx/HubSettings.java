package org.arpent.onnx;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.CacheFolder;

/**
 * Where encoders come from and where they are kept. Hugging Face's variables mean what they do for its own tools.
 *
 * @param firstPause before a failed request is sent again; later pauses are longer
 */
record HubSettings(Map<String, String> environment, Path cache, Duration firstPause) {
    static HubSettings of(Map<String, String> environment, Path cache) {
        return new HubSettings(environment, cache, Duration.ofSeconds(1));
    }

    /** The hub's address, without a final slash. */
    String endpoint() {
        String endpoint = value("HF_ENDPOINT").replaceFirst("/+$", "");
        return endpoint.isEmpty() ? "https://huggingface.co" : endpoint;
    }

    /** The variable that forbids any request, if one does. The older counts only where the newer is not set. */
    Optional<String> offlineVariable() {
        return Stream.of("HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE")
                .filter(variable -> !value(variable).isEmpty())
                .findFirst()
                .filter(this::isOn);
    }

    /** What the hub knows the user by, or the empty string. */
    String token() {
        return isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN") ? "" : value("HF_TOKEN").replaceAll("\\s", "");
    }

    Proxies proxies() {
        return new Proxies(environment);
    }

    /** The hub's cache, which other programs share. */
    Path downloads() {
        return CacheFolder.folder(environment, "HF_HUB_CACHE")
                .or(() -> CacheFolder.folder(environment, "HUGGINGFACE_HUB_CACHE"))
                .orElseGet(() -> CacheFolder.folder(environment, "HF_HOME")
                        .orElseGet(() -> CacheFolder.userCaches(environment).resolve("huggingface"))
                        .resolve("hub"));
    }

    /** Arpent's own folder of prepared encoders. */
    Path prepared() {
        return cache.resolve("encoders");
    }

    /** Where to look for a checkpoint before downloading it. */
    List<Path> folders() {
        return Stream.of(environment.getOrDefault("ARPENT_ENCODERS", "").split(File.pathSeparator))
                .filter(folder -> !folder.isBlank())
                .map(Path::of)
                .toList();
    }

    private boolean isOn(String variable) {
        return Set.of("1", "ON", "YES", "TRUE").contains(value(variable).toUpperCase(Locale.ROOT));
    }

    private String value(String variable) {
        return environment.getOrDefault(variable, "").strip();
    }

    /** Without the environment, which holds secrets. */
    @Override
    public String toString() {
        return endpoint() + " into " + downloads();
    }
}
