package org.arpent.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.arpent.Resolver;
import org.arpent.format.Corpus;

/**
 * Times two builds on the raw texts of an English corpus, warm and on one thread. Each runs as a library, in a JVM of
 * its own with the same options. Arguments: OLD_JAR NEW_JAR CORPUS.
 */
public final class WarmRounds {
    private static final int WARM_ROUNDS = 25;
    private static final int ROUNDS = 20;

    private WarmRounds() {}

    public static void main(String[] args) throws IOException, InterruptedException, URISyntaxException {
        Process older = start(args[0], args[2]);
        try {
            Process newer = start(args[1], args[2]);
            try {
                for (int round = 0; round < WARM_ROUNDS; round++) {
                    round(older);
                    round(newer);
                }
                InTurns.compare(() -> round(older), () -> round(newer), ROUNDS);
            } finally {
                newer.destroy();
            }
        } finally {
            older.destroy();
        }
    }

    private static Process start(String jar, String corpus) throws IOException, URISyntaxException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path bench = Path.of(WarmRounds.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        return new ProcessBuilder(
                        java.toString(),
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "-XX:+UseParallelGC",
                        "-XX:+UseTransparentHugePages",
                        "-cp",
                        jar + File.pathSeparator + bench,
                        Contender.class.getName(),
                        corpus)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private static double round(Process contender) throws IOException {
        contender.getOutputStream().write('\n');
        contender.getOutputStream().flush();
        String seconds = contender.inputReader(UTF_8).readLine();
        if (seconds == null) {
            throw new IOException("a build failed");
        }
        return Double.parseDouble(seconds);
    }

    /** Resolves the corpus for each line that it reads, and prints the seconds. It keeps to the API of release 1.0.0. */
    public static final class Contender {
        private Contender() {}

        public static void main(String[] args) throws IOException {
            Resolver resolver = Resolver.bundled("en");
            List<String> texts = Corpus.read(Path.of(args[0])).stream()
                    .map(annotated -> annotated.document().text())
                    .toList();
            BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            // In a pool of one thread, a long text finds no helper.
            ForkJoinPool alone = new ForkJoinPool(1);
            while (requests.readLine() != null) {
                System.out.println(CompletableFuture.supplyAsync(() -> seconds(resolver, texts), alone)
                        .join());
            }
        }

        private static double seconds(Resolver resolver, List<String> texts) {
            long start = System.nanoTime();
            texts.forEach(resolver::resolve);
            return (System.nanoTime() - start) / 1e9;
        }
    }
}
