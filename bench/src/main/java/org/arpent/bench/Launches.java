package org.arpent.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Times a command as a whole process, from launch to exit, under the launchers of two builds. Both inherit {@code JAVA_OPTS}.
 * Arguments: OLD_LAUNCHER NEW_LAUNCHER ROUNDS COMMAND [ARGUMENT...].
 */
public final class Launches {
    private static final List<String> FIRST_RUN = List.of("resolve", "examples/story.txt");

    private Launches() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        // A checkout's launcher may have to build first, and the jars should be in the file cache.
        run(args[0], FIRST_RUN);
        run(args[1], FIRST_RUN);
        List<String> command = List.of(args).subList(3, args.length);
        ProcessTime[][] rounds = new ProcessTime[Integer.parseInt(args[2])][2];
        // A machine's speed drifts, so the builds take turns, and each goes first in every other round.
        for (int round = 0; round < rounds.length; round++) {
            for (int build : new int[] {round % 2, 1 - round % 2}) {
                rounds[round][build] = run(args[build], command);
            }
        }
        print("clock", rounds, ProcessTime::clock);
        print("CPU", rounds, ProcessTime::processor);
    }

    private static void print(String name, ProcessTime[][] rounds, ToDoubleFunction<ProcessTime> seconds) {
        System.out.printf(
                "%-5s old %s s; new %s s; old / new %s%n",
                name,
                summary(rounds, pair -> seconds.applyAsDouble(pair[0])),
                summary(rounds, pair -> seconds.applyAsDouble(pair[1])),
                summary(rounds, pair -> seconds.applyAsDouble(pair[0]) / seconds.applyAsDouble(pair[1])));
    }

    /** The median and the range. */
    private static String summary(ProcessTime[][] rounds, ToDoubleFunction<ProcessTime[]> value) {
        double[] sorted = Arrays.stream(rounds).mapToDouble(value).sorted().toArray();
        int last = sorted.length - 1;
        double median = (sorted[last / 2] + sorted[(last + 1) / 2]) / 2;
        return "%.2f (%.2f to %.2f)".formatted(median, sorted[0], sorted[last]);
    }

    private static ProcessTime run(String launcher, List<String> command) throws IOException, InterruptedException {
        return ProcessTime.of(new ProcessBuilder(
                Stream.concat(Stream.of(launcher), command.stream()).toList()));
    }
}
