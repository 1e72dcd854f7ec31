package org.arpent.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession.SessionOptions;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.EncoderException;
import org.jspecify.annotations.Nullable;

/**
 * Loads ONNX Runtime and the tokenisers from their jars, with no call to any host.
 *
 * <p>DJL's own loader looks for a GPU and downloads a library for it, and its tokeniser class reports its use. So
 * neither is used: Arpent loads the CPU library itself, and calls its bindings alone.
 */
final class NativeLibraries {
    private static final String RUNTIME_PATH = "onnxruntime.native.path";
    private static final String FOLDER_PREFIX = "arpent-native";

    /** A younger folder may be that of a process which has yet to load its libraries. */
    private static final Duration STALE = Duration.ofMinutes(1);

    private static @Nullable OrtEnvironment environment;

    private NativeLibraries() {}

    /** Loads both libraries, once. */
    static synchronized OrtEnvironment load() {
        if (environment == null) {
            String platform = platform(System.getProperty("os.name"), System.getProperty("os.arch"));
            // Should other code in this process bring in the rest of DJL.
            System.getProperties().putIfAbsent("OPT_OUT_TRACKING", "true");
            try {
                environment = load(platform);
            } catch (IOException | OrtException | LinkageError e) {
                throw new EncoderException(
                        "the encoder's native libraries",
                        "they cannot be loaded (" + (e.getCause() == null ? e : e.getCause()) + "); they need "
                                + needs(platform) + ", and a java.io.tmpdir that has room and lets programs run");
            }
        }
        return environment;
    }

    /** What the libraries were linked against. On Windows, a JDK brings its own copy of the C++ runtime, which wins. */
    static String needs(String platform) {
        if (platform.startsWith("win")) {
            return "a JDK whose bin\\msvcp140.dll is version 14.40 or later (update the JDK if it is older)";
        }
        return platform.startsWith("osx")
                ? "macOS 13.3 or later"
                : "glibc 2.34 or later (Ubuntu 22.04, Debian 12, RHEL 9; not Alpine)";
    }

    /** The name of this platform in the tokenisers' jar. */
    static String platform(String system, String processor) {
        String name = system.toLowerCase(Locale.ROOT);
        String family = name.startsWith("windows") ? "win" : name.startsWith("mac") ? "osx" : name;
        String platform = family + "-" + (processor.equals("amd64") ? "x86_64" : processor);
        if (!List.of("linux-x86_64", "linux-aarch64", "osx-aarch64", "win-x86_64")
                .contains(platform)) {
            throw new EncoderException(
                    system + " on " + processor,
                    "encoders run only on Linux (x86-64 or ARM64), macOS (Apple silicon) and Windows (x86-64);"
                            + " here, use a model that needs none, such as en or fr");
        }
        return platform;
    }

    private static OrtEnvironment load(String platform) throws IOException, OrtException {
        if (platform.startsWith("win")) {
            sweep(Path.of(System.getProperty("java.io.tmpdir")));
        }
        Path folder = Files.createTempDirectory(FOLDER_PREFIX);
        folder.toFile().deleteOnExit();
        List<Path> files = new ArrayList<>();
        // The runtime can unpack itself, but then leaves a folder behind at every run.
        boolean ownRuntime = System.getProperty(RUNTIME_PATH) == null;
        try {
            List<String> tokenisers = platform.startsWith("win")
                    ? List.of("libwinpthread-1.dll", "libgcc_s_seh-1.dll", "libstdc++-6.dll", "tokenizers.dll")
                    : List.of(System.mapLibraryName("tokenizers"));
            for (String name : tokenisers) {
                System.load(unpack("native/lib/" + platform + "/cpu/", name, folder, files));
            }
            if (ownRuntime) {
                String place = "ai/onnxruntime/native/" + platform.replace("x86_64", "x64") + "/";
                unpack(place, System.mapLibraryName("onnxruntime"), folder, files);
                unpack(place, System.mapLibraryName("onnxruntime4j_jni"), folder, files);
                System.setProperty(RUNTIME_PATH, folder.toString());
            }
            OrtEnvironment loaded = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
            // Only Windows has any, and has traced the start by now. Later releases also upload theirs, on every
            // system,
            // unless ORT_TELEMETRY_DISABLED is set: see to that before an upgrade.
            loaded.setTelemetry(false);
            return loaded;
        } finally {
            if (ownRuntime) {
                System.clearProperty(RUNTIME_PATH);
            }
            // A loaded library needs its file no more, except on Windows, where a later process sweeps it.
            files.forEach(file -> file.toFile().delete());
        }
    }

    /** Deletes the DLLs that earlier processes left among the temporary files. Windows refuses for those in use. */
    static void sweep(Path temporary) throws IOException {
        long stale = System.currentTimeMillis() - STALE.toMillis();
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(temporary, FOLDER_PREFIX + "[0-9]*")) {
            for (Path folder : folders) {
                if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                        && folder.toFile().lastModified() < stale) {
                    File[] libraries = folder.toFile().listFiles((parent, name) -> name.endsWith(".dll"));
                    Stream.ofNullable(libraries).flatMap(Stream::of).forEach(File::delete);
                    folder.toFile().delete();
                }
            }
        }
    }

    private static String unpack(String place, String name, Path folder, List<Path> files) throws IOException {
        Path file = folder.resolve(name).toAbsolutePath();
        files.add(file);
        try (InputStream in = NativeLibraries.class.getClassLoader().getResourceAsStream(place + name)) {
            if (in == null) {
                throw new IOException(place + name + " is not on the class path");
            }
            Files.copy(in, file);
        }
        return file.toString();
    }

    /** A session runs on the thread that calls it, and has no arena: see {@link Workspace}. */
    static SessionOptions sessionOptions() throws OrtException {
        SessionOptions options = new SessionOptions();
        options.setIntraOpNumThreads(1);
        options.setInterOpNumThreads(1);
        options.setCPUArenaAllocator(false);
        options.setMemoryPatternOptimization(false);
        // The graphs are written fused, and another release of the runtime must not rearrange their arithmetic.
        options.setOptimizationLevel(SessionOptions.OptLevel.NO_OPT);
        return options;
    }
}
