package org.arpent.analysis.encoder;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where prepared encoders and encoded corpora are kept. All of it can be deleted, and is then made again. */
public final class CacheFolder {
    private CacheFolder() {}

    /** The system property {@code arpent.cache}, or else as the environment says. */
    public static Path path() {
        String chosen = System.getProperty("arpent.cache", "");
        return chosen.isBlank() ? path(System.getenv()) : Path.of(chosen);
    }

    /**
     * {@code ARPENT_CACHE}; or the place that a chosen {@code HF_HOME} has for files derived from its downloads; or
     * {@code arpent} among the user's caches.
     */
    public static Path path(Map<String, String> environment) {
        return folder(environment, "ARPENT_CACHE")
                .or(() -> folder(environment, "HF_HOME").map(home -> home.resolve("assets/arpent")))
                .orElseGet(() -> userCaches(environment).resolve("arpent"));
    }

    /** {@code XDG_CACHE_HOME}, or else {@code ~/.cache} on every system, as for Hugging Face's own tools. */
    public static Path userCaches(Map<String, String> environment) {
        return folder(environment, "XDG_CACHE_HOME")
                .orElseGet(() -> home(environment).resolve(".cache"));
    }

    /** The folder that a variable names, unless it is blank. A leading {@code ~/} is the user's home. */
    public static Optional<Path> folder(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isBlank())
                .map(value -> value.startsWith("~/") ? home(environment).resolve(value.substring(2)) : Path.of(value));
    }

    /** {@code HOME} outside Windows, as in Python. Java's {@code user.home} is the account's, which may be another. */
    private static Path home(Map<String, String> environment) {
        String home = File.separatorChar == '/' ? environment.getOrDefault("HOME", "") : "";
        return Path.of(home.isBlank() ? System.getProperty("user.home") : home);
    }

    /** The error for a cache that cannot be written, which the environment variable can move elsewhere. */
    public static EncoderException unwritable(Path folder, String variable, IOException cause) {
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        if (reason == null) {
            reason = cause instanceof AccessDeniedException ? "permission denied" : "a file is in the way or missing";
        }
        return new EncoderException(
                folder.toString(),
                "cannot write here (" + reason + "); make room, or set " + variable + " to another folder");
    }
}
