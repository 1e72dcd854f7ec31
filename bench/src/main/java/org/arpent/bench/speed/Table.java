package org.arpent.bench.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints, for each job and input, the warm {@link CpuTime} of the bare library, and each interface's speed as a share of the
 * library's. Arguments: DATA [MODELS [PATTERN [SCALE [ROUNDS]]]].
 *
 * <ul>
 *   <li>MODELS are bundled ones, with commas between; by default {@code en,fr}.
 *   <li>PATTERN is looked for in each cell's name, such as {@code chunk documents Python}.
 *   <li>SCALE is a factor for the size of the inputs; at 1, the default, they are 5,000 documents and a whole novel.
 *   <li>In each of the ROUNDS, by default 3, the interfaces take turns. The least time of each counts.
 * </ul>
 */
public final class Table {
    /** How long each process works before it is timed. */
    private static final double WARM_SECONDS = 10;

    private static final Duration LONGEST_REPEATS = Duration.ofSeconds(1);

    private final Caller library = new LibraryCaller();
    private final List<Caller> others =
            new ArrayList<>(List.of(new CommandCaller(), new ServiceCaller(), new PythonCaller()));
    private final List<Caller> warm = new ArrayList<>();
    private final Pattern chosen;
    private final int rounds;

    private Table(Pattern chosen, int rounds) {
        this.chosen = chosen;
        this.rounds = rounds;
        SparkCaller.ifPresent().ifPresent(others::add);
    }

    public static void main(String[] args) throws IOException {
        Table table = new Table(
                Pattern.compile(args.length > 2 ? args[2] : ""), args.length > 4 ? Integer.parseInt(args[4]) : 3);
        double scale = args.length > 3 ? Double.parseDouble(args[3]) : 1;
        Path folder = Files.createTempDirectory("arpent-speed");
        int status = 1;
        try {
            table.printHeader();
            for (String model : (args.length > 1 ? args[1] : "en,fr").split(",", -1)) {
                table.print(TimedInput.all(Path.of(args[0]), model, scale, folder));
            }
            status = 0;
        } catch (IOException | RuntimeException | LinkageError failure) {
            failure.printStackTrace(System.err);
        } finally {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        }
        // The threads of the service and of Spark would keep the JVM alive.
        System.exit(status);
    }

    private void printHeader() {
        System.out.println("| Model | Job | Input | Words | Java, ms | "
                + others.stream().map(Caller::name).collect(Collectors.joining(" | ")) + " |");
        System.out.println("|---|---|---|--:|--:|" + "--:|".repeat(others.size()));
    }

    private void print(List<TimedInput> inputs) throws IOException {
        warm.clear();
        for (TimedJob job : TimedJob.values()) {
            for (TimedInput input : inputs) {
                List<Caller> callers = others.stream()
                        .filter(caller -> caller.offers(job) && applies(job, input))
                        .filter(caller -> chosen.matcher(job.command() + " " + input.name() + " " + caller.name())
                                .find())
                        .toList();
                if (!callers.isEmpty()) {
                    printRow(
                            job,
                            input,
                            Stream.concat(Stream.of(library), callers.stream()).toList(),
                            inputs.get(1));
                }
            }
        }
    }

    /** Jobs that need no model are not repeated for the accurate tier, and nobody trains on one sentence. */
    private static boolean applies(TimedJob job, TimedInput input) {
        return job.resolves()
                || (input.model().equals(input.language()) && (job != TimedJob.TRAIN || input.calls() == 1));
    }

    private void printRow(TimedJob job, TimedInput input, List<Caller> callers, TimedInput warming) throws IOException {
        if (!job.resolves()) {
            input.key();
            input.response();
        }
        // The library comes last, so that an interface that cannot start fails at once.
        for (int i = callers.size() - 1; i >= 0; i--) {
            warmUp(callers.get(i), warming);
        }
        double[] least = new double[callers.size()];
        Arrays.fill(least, Double.MAX_VALUE);
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < least.length; i++) {
                least[i] = Math.min(least[i], seconds(callers.get(i), job, input));
            }
        }
        String ratios = others.stream()
                .map(callers::indexOf)
                .map(i -> i < 0 ? "" : String.format(Locale.ROOT, "%.2f", least[0] / least[i]))
                .collect(Collectors.joining(" | "));
        System.out.printf(
                Locale.ROOT,
                "| `%s` | `%s` | %s | %,d | %,.1f | %s |%n",
                input.model(),
                job.command(),
                input.name(),
                input.words(),
                1000 * least[0],
                ratios);
    }

    /** An interface that shares this JVM with the library has less code of its own to warm. */
    private void warmUp(Caller caller, TimedInput input) throws IOException {
        if (!warm.contains(caller)) {
            warm.add(caller);
            double left = caller.equals(library) || caller instanceof PythonCaller ? WARM_SECONDS : WARM_SECONDS / 4;
            do {
                left -= seconds(caller, TimedJob.RESOLVE, input);
            } while (left > 0);
        }
    }

    /** For one call. A slow interface is not given all of a sentence's calls. */
    private static double seconds(Caller caller, TimedJob job, TimedInput input) throws IOException {
        long deadline = System.nanoTime() + LONGEST_REPEATS.toNanos();
        double before = CpuTime.seconds();
        int calls = 0;
        do {
            caller.run(job, input);
        } while (++calls < input.calls() && System.nanoTime() < deadline);
        return (CpuTime.seconds() - before) / calls;
    }
}
