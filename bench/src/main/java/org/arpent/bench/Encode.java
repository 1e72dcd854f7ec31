package org.arpent.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.encoder.Encoder;
import org.arpent.encoder.Encoders;
import org.arpent.encoder.EncodingCache;
import org.arpent.format.Corpus;
import org.arpent.progress.Progress;

/** {@code Encode ENCODER LAYERS CORPUS...} fills the cache of encoded documents ahead of training. */
public final class Encode {
    private static final int WINDOW = 512;
    private static final int CONTEXT = 96;

    private Encode() {}

    public static void main(String[] args) {
        Encoder encoder = Encoders.open(args[0], Integer.parseInt(args[1]), Progress.NONE);
        for (String corpus : Arrays.asList(args).subList(2, args.length)) {
            List<Document> documents = Corpus.read(Path.of(corpus)).stream()
                    .map(Annotated::document)
                    .toList();
            Duration before = cpuTime();
            AtomicInteger done = new AtomicInteger();
            documents.parallelStream().forEach(document -> {
                EncodingCache.of(encoder, document, WINDOW, CONTEXT).forEach(window -> {});
                System.out.printf("%s %d/%d %s%n", corpus, done.incrementAndGet(), documents.size(), document.id());
            });
            int words = documents.stream().mapToInt(d -> d.words().size()).sum();
            System.out.printf(
                    "%s: %d words in %d CPU seconds%n",
                    corpus, words, cpuTime().minus(before).toSeconds());
        }
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
