package org.arpent.bench;

import java.io.IOException;
import java.util.Arrays;

/** Times two builds in turns, since a machine's speed drifts, and prints how many times as fast the newer is. */
final class InTurns {
    /** Does the job once, and gives the seconds that it took. */
    interface Job {
        double seconds() throws IOException, InterruptedException;
    }

    private InTurns() {}

    /** Each build goes first in every other round. */
    static void compare(Job older, Job newer, int rounds) throws IOException, InterruptedException {
        double[] olds = new double[rounds];
        double[] news = new double[rounds];
        double[] ratios = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            if (round % 2 == 0) {
                olds[round] = older.seconds();
                news[round] = newer.seconds();
            } else {
                news[round] = newer.seconds();
                olds[round] = older.seconds();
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
}
