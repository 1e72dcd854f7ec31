package org.arpent.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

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
        int rounds = Integer.parseInt(args[3]);
        double[] olds = new double[rounds];
        double[] news = new double[rounds];
        double[] ratios = new double[rounds];
        // A machine's speed drifts, so the builds take turns, and each goes first in every other round.
        for (int round = 0; round < rounds; round++) {
            if (round % 2 == 0) {
                olds[round] = resolve(args[0], args[2]);
                news[round] = resolve(args[1], args[2]);
            } else {
                news[round] = resolve(args[1], args[2]);
                olds[round] = resolve(args[0], args[2]);
            }
            ratios[round] = olds[round] / news[round];
        }
        System.out.println("old, seconds    " + summary(olds));
        System.out.println("new, seconds    " + summary(news));
        System.out.println("old / new       " + summary(ratios));
    }

    private static String summary(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        int last = sorted.length - 1;
        double median = (sorted[last / 2] + sorted[(last + 1) / 2]) / 2;
        return "median %.2f, from %.2f to %.2f".formatted(median, sorted[0], sorted[last]);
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
