package org.arpent.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.arpent.document.Document;
import org.arpent.model.Bundled;
import org.arpent.model.Model;
import org.arpent.resolution.link.ScoredLinks;
import org.arpent.resolution.mention.CandidateMentions;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The hot loops under JMH, each stage apart, on ten copies of the example story. Arguments are JMH's own. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class Stages {
    private final Model model = Bundled.of("en").orElseThrow();
    private final Document raw = Document.of("story", (story() + "\n").repeat(10));
    private final Document parsed = model.annotator().annotate(raw, warning -> {});
    private final CandidateMentions mentions = model.detector().detect(model.analyse(parsed));

    public static void main(String[] args) throws IOException {
        org.openjdk.jmh.Main.main(args);
    }

    private static String story() {
        try {
            return Files.readString(Path.of("examples/story.txt"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Benchmark
    public Document syntax() {
        return model.annotator().annotate(raw, warning -> {});
    }

    @Benchmark
    public CandidateMentions mentions() {
        return model.detector().detect(model.analyse(parsed));
    }

    @Benchmark
    public ScoredLinks links() {
        return ScoredLinks.link(model.links(), mentions, false);
    }
}
