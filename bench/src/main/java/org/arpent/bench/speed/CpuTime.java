package org.arpent.bench.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * The processor time of this process and its descendants, less that of their JIT compilers, which work in bursts long after a
 * warm-up. Unlike the clock, it hardly depends on the number of threads or on other users of the machine. Linux only.
 */
final class CpuTime {
    private CpuTime() {}

    static double seconds() throws IOException {
        ProcessHandle self = ProcessHandle.current();
        long nanoseconds = 0;
        for (ProcessHandle process :
                Stream.concat(Stream.of(self), self.descendants()).toList()) {
            nanoseconds +=
                    process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
            for (Path thread : threadsOf(process)) {
                nanoseconds -= compiling(thread);
            }
        }
        return nanoseconds / 1e9;
    }

    private static List<Path> threadsOf(ProcessHandle process) throws IOException {
        try (Stream<Path> threads = Files.list(Path.of("/proc/" + process.pid() + "/task"))) {
            return threads.toList();
        }
    }

    /** The nanoseconds that a thread has run, if it is a compiler's; else 0. */
    private static long compiling(Path thread) throws IOException {
        try {
            return Files.readString(thread.resolve("comm")).contains(" Compiler")
                    ? Long.parseLong(
                            Files.readString(thread.resolve("schedstat")).split(" ", 2)[0])
                    : 0;
        } catch (NoSuchFileException ended) {
            return 0;
        }
    }
}
