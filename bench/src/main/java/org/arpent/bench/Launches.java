package org.arpent.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Times {@code resolve --to json FILE} as a whole process, from launch to exit, under the launchers of two builds. Both
 * inherit {@code JAVA_OPTS}. Arguments: OLD_LAUNCHER NEW_LAUNCHER FILE ROUNDS.
 */
public final class Launches {
    private Launches() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        // A checkout's launcher may have to build first, and the jars should be in the file cache.
        resolve(args[0], "examples/story.txt");
        resolve(args[1], "examples/story.txt");
        InTurns.compare(() -> resolve(args[0], args[2]), () -> resolve(args[1], args[2]), Integer.parseInt(args[3]));
    }

    private static double resolve(String launcher, String file) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(launcher, "resolve", "--to", "json", file)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (InputStream out = process.getInputStream()) {
            long bytes = out.transferTo(OutputStream.nullOutputStream());
            if (process.waitFor() != 0 || bytes == 0) {
                throw new IOException(launcher + " failed on " + file);
            }
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
