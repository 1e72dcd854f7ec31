package org.arpent.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.cli.Main;

/**
 * How each command's time grows when its input grows ten times, for each {@link Shape}. It prints a Markdown table.
 * Arguments, both optional: a pattern that chooses cells by "command: shape", and a factor for all sizes.
 */
public final class Scaling {
    private static final int GROWTH = 10;
    private static final double ALLOWED = 11;
    private static final int SMALL_RUNS = 2;

    /** A row of the table. Its inputs are the shapes' sizes divided by {@code divisor}, but the long word is whole. */
    private record Row(String command, String arguments, int divisor) {
        boolean applies(Shape shape) {
            return !arguments.contains("RATINGS") || shape == Shape.TINY_DOCUMENTS;
        }
    }

    private static final List<Row> ROWS = List.of(
            new Row("resolve --to json", "TEXT --threads 1", 1),
            new Row("resolve --to text", "TEXT --threads 1", 10),
            new Row("resolve --to html", "TEXT --threads 1", 10),
            new Row("resolve --to conllu", "TEXT --threads 1", 10),
            new Row("resolve --to conll2012", "TEXT --threads 1", 10),
            new Row("resolve --to jsonlines", "TEXT --threads 1", 10),
            new Row("rewrite", "TEXT --threads 1", 5),
            new Row("chunk", "TEXT --threads 1", 5),
            new Row("cast --to json", "TEXT --threads 1", 5),
            new Row("entities --to json", "TEXT --threads 1", 5),
            new Row("explain", "TEXT --threads 1", 10),
            new Row("convert --to conllu", "KEY", 1),
            new Row("convert --to conll2012", "KEY", 1),
            new Row("convert --to jsonlines", "KEY", 1),
            new Row("convert --to json", "KEY", 1),
            new Row("score", "KEY A --per-document", 1),
            new Row("agree", "KEY A B --rounds 20", 1),
            new Row("compare", "KEY A B --rounds 20", 1),
            new Row("errors --to text", "KEY A", 1),
            new Row("errors --to html", "KEY A", 1),
            new Row("train", "KEY --lang en -o MODEL", 20),
            new Row(
                    "experiment",
                    "--train KEY --dev KEY --test KEY --lang en --rows paper --depth 2 --window 20 --rounds 20",
                    20),
            new Row("audit bias", "KEY --samples 2", 5),
            new Row("audit correlate", "KEY A --ratings RATINGS --rounds 20", 10));

    private final Path folder;
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    private Scaling(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException {
        Pattern chosen = Pattern.compile(args.length > 0 ? args[0] : "");
        double factor = args.length > 1 ? Double.parseDouble(args[1]) : 1;
        Path folder = Files.createTempDirectory("arpent-scaling");
        try {
            new Scaling(folder).table(chosen, factor);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private void table(Pattern chosen, double factor) throws IOException {
        System.out.println("| Command | Size | "
                + Arrays.stream(Shape.values()).map(Shape::label).collect(Collectors.joining(" | ")) + " |");
        System.out.println("|---".repeat(2 + Shape.values().length) + "|");
        for (Row row : ROWS) {
            List<String> cells = new ArrayList<>();
            for (Shape shape : Shape.values()) {
                boolean wanted = row.applies(shape)
                        && chosen.matcher(row.command + ": " + shape.label()).find();
                cells.add(
                        wanted
                                ? cell(row, shape, (int)
                                        (factor * shape.size / (shape == Shape.LONG_WORD ? 1 : row.divisor)))
                                : "");
            }
            if (!cells.stream().allMatch(String::isEmpty)) {
                System.out.printf(
                        "| `%s` | %.0f%% | %s |%n", row.command, 100 * factor / row.divisor, String.join(" | ", cells));
            }
        }
    }

    /** The small runs come last, when the code is warmest, so that warming up can only make a ratio worse. */
    private String cell(Row row, Shape shape, int size) throws IOException {
        String[] small = line(row, shape, size / GROWTH);
        String[] large = line(row, shape, size);
        seconds(small);
        double slow = seconds(large);
        double quick = Double.MAX_VALUE;
        for (int run = 0; run < SMALL_RUNS; run++) {
            quick = Math.min(quick, seconds(small));
        }
        if (slow > ALLOWED * quick) {
            slow = Math.min(slow, seconds(large));
        }
        return String.format(
                Locale.ROOT, slow > ALLOWED * quick ? "**%.1f** (%.2f)" : "%.1f (%.2f)", slow / quick, slow);
    }

    private String[] line(Row row, Shape shape, int size) throws IOException {
        List<String> line = new ArrayList<>();
        for (String word : (row.command + " " + row.arguments).split(" ", -1)) {
            line.add(word.matches("[A-Z]+") ? file(word, shape, size).toString() : word);
        }
        return line.toArray(String[]::new);
    }

    private Path file(String role, Shape shape, int size) throws IOException {
        Path file = Files.createDirectories(folder.resolve(shape + "-" + size)).resolve(role);
        if (!role.equals("MODEL") && !Files.exists(file)) {
            Files.writeString(
                    file,
                    switch (role) {
                        case "TEXT" -> shape.needsTree() ? shape.conllu(size, 0) : shape.texts(size);
                        case "KEY" -> shape.conllu(size, 0);
                        case "A" -> shape.conllu(size, 7);
                        case "B" -> shape.conllu(size, 11);
                        default ->
                            IntStream.range(0, size)
                                    .mapToObj(i -> "A,d" + i + "," + i * 37 % 101 + "\n")
                                    .collect(Collectors.joining("", "response,document,rating\n", ""));
                    });
        }
        return file;
    }

    /** The CPU time of all Java threads, which leaves out the compiler, the collector and other users of the machine. */
    private double seconds(String[] line) {
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        Map<Long, Long> before = cpu();
        if (Main.run(OutputStream.nullOutputStream(), messages, line) != 0) {
            throw new IllegalStateException(String.join(" ", line) + ": " + messages.toString(UTF_8));
        }
        return cpu().entrySet().stream()
                        .mapToLong(thread -> Math.max(0, thread.getValue() - before.getOrDefault(thread.getKey(), 0L)))
                        .sum()
                / 1e9;
    }

    private Map<Long, Long> cpu() {
        Map<Long, Long> nanoseconds = new HashMap<>();
        for (long thread : threads.getAllThreadIds()) {
            nanoseconds.put(thread, threads.getThreadCpuTime(thread));
        }
        return nanoseconds;
    }
}
