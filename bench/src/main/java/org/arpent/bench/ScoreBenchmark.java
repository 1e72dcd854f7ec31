package org.arpent.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Times {@code score} on one long generated document, and {@code audit properties}. Each run is a new process of the
 * launcher with a heap of 1 GB, so start-up and reading are included. Run it from the root of a checkout; the argument
 * {@code score} or {@code audit} picks one half.
 */
public final class ScoreBenchmark {
    private static final int MENTIONS = 20_000;
    private static final int WORDS_PER_MENTION = 5;
    private static final int MENTIONS_PER_SENTENCE = 4;
    private static final int REPEATS = 3;

    /** A share of wrong links. With all of them wrong, the entities form one knot: the hard case of the assignment. */
    private record Case(String name, boolean conllu, double wrong) {}

    private ScoreBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        time(1, "--version"); // lets the launcher build, if it must
        if (!List.of(args).contains("audit")) {
            for (Case each : List.of(
                    new Case("CoNLL-2012, 20% of links wrong", false, 0.2),
                    new Case("CoNLL-2012, random links", false, 1),
                    new Case("CoNLL-U, head match, 20% wrong", true, 0.2))) {
                ProcessTime small = score(each, MENTIONS);
                ProcessTime large = score(each, 10 * MENTIONS);
                System.out.printf(
                        Locale.ROOT,
                        "%-31s 20,000 mentions %s, 200,000 %s, ratio %.1f (CPU %.1f)%n",
                        each.name,
                        small,
                        large,
                        large.clock() / small.clock(),
                        large.processor() / small.processor());
            }
        }
        if (!List.of(args).contains("score")) {
            for (String n : List.of("6", "8", "9")) {
                System.out.println("audit properties, N = " + n + " " + time(1, "audit", "properties", "--max-n", n));
            }
        }
    }

    private static ProcessTime score(Case each, int mentions) throws IOException, InterruptedException {
        Path key = Files.createTempFile("arpent", ".key");
        Path response = Files.createTempFile("arpent", ".response");
        try {
            write(key, each.conllu, mentions, 0);
            write(response, each.conllu, mentions, each.wrong);
            return time(REPEATS, "score", key.toString(), response.toString());
        } finally {
            Files.delete(key);
            Files.delete(response);
        }
    }

    /** Entities are skewed as in a novel, with a few huge ones. A response also gets a tenth of its boundaries wrong. */
    private static void write(Path file, boolean conllu, int mentions, double wrong) throws IOException {
        Random truth = new Random(1);
        Random noise = new Random(2);
        int entities = mentions / 4;
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(
                    conllu
                            ? "# newdoc id = book\n# global.Entity = eid-etype-head-other\n"
                            : "#begin document (book); part 000\n");
            for (int mention = 0; mention < mentions; mention++) {
                int entity = (int) (entities * Math.pow(truth.nextDouble(), 4));
                entity = noise.nextDouble() < wrong ? noise.nextInt(entities) : entity;
                int last = wrong > 0 && noise.nextInt(10) == 0 ? 2 : 1;
                for (int word = 0; word < WORDS_PER_MENTION; word++) {
                    int index = mention % MENTIONS_PER_SENTENCE * WORDS_PER_MENTION + word;
                    out.write(row(conllu, index, entity, word == 0, word == last));
                }
                out.write((mention + 1) % MENTIONS_PER_SENTENCE == 0 ? "\n" : "");
            }
            out.write(conllu ? "" : "#end document\n");
        }
    }

    private static String row(boolean conllu, int index, int entity, boolean opens, boolean closes) {
        if (conllu) {
            String misc = opens ? "Entity=(e" + entity + "--1" : closes ? "Entity=e" + entity + ")" : "_";
            return (index + 1) + "\tword\t_\t_\t_\t_\t" + index + "\tdep\t_\t" + misc + "\n";
        }
        return "book\t0\t" + index + "\tword\t" + (opens ? "(" + entity : closes ? entity + ")" : "-") + "\n";
    }

    /** The shortest of some runs. */
    private static ProcessTime time(int runs, String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("./arpent"));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("JAVA_OPTS", "-Xmx1g");
        ProcessTime best = new ProcessTime(Double.MAX_VALUE, 0);
        for (int run = 0; run < runs; run++) {
            ProcessTime time = ProcessTime.of(builder);
            best = time.clock() < best.clock() ? time : best;
        }
        return best;
    }
}
