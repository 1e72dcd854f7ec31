package org.arpent.encoder;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where prepared encoders and encoded corpora are kept. All of it can be deleted, and is then made again. */
public final class CacheFolder {
    private CacheFolder() {}

    /** The system property {@code arpent.cache}, or {@code ARPENT_CACHE}, or {@code arpent} in the user's caches. */
    public static Path path() {
        String chosen = System.getProperty("arpent.cache", System.getenv("ARPENT_CACHE"));
        return chosen == null || chosen.isBlank() ? userCaches(System::getenv).resolve("arpent") : Path.of(chosen);
    }

    /** {@code XDG_CACHE_HOME}, or else {@code ~/.cache} on every system, as for Hugging Face's own tools. */
    public static Path userCaches(UnaryOperator<@Nullable String> environment) {
        String chosen = environment.apply("XDG_CACHE_HOME");
        return chosen == null || chosen.isBlank()
                ? Path.of(System.getProperty("user.home"), ".cache")
                : Path.of(chosen);
    }

    /** The error for a cache that cannot be written, which the environment variable can move elsewhere. */
    public static EncoderException unwritable(Path folder, String variable, IOException cause) {
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        if (reason == null) {
            reason = cause instanceof AccessDeniedException ? "permission denied" : cause.toString();
        }
        return new EncoderException(
                folder.toString(),
                "cannot write here (" + reason + "); make room, or set " + variable + " to another folder");
    }
}
