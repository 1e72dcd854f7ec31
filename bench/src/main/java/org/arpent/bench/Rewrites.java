package org.arpent.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.format.Corpus;
import org.arpent.rewrite.Chunk;
import org.arpent.rewrite.Chunker;
import org.arpent.rewrite.Edit;
import org.arpent.rewrite.Rewriter;

/**
 * How often the edits of {@code rewrite} and {@code chunk} name the right thing, and how many more pieces hold the names
 * of the entities that they mention, at each threshold. Each document is resolved once, from its raw text; {@link
 * EditKey} judges. Arguments: MODEL CORPUS, an English corpus with gold trees.
 */
public final class Rewrites {
    private static final double[] THRESHOLDS = {0, 0.5, 0.55, 0.6, 0.7, 0.8, 0.9, 0.95};
    private static final int[] SIZES = {300, Chunker.DEFAULT_SIZE};

    record Sample(EditKey key, Resolution resolution) {}

    /** How many of some cases were good. */
    private static final class Share {
        private long good;
        private long all;

        void add(boolean isGood) {
            good += isGood ? 1 : 0;
            all++;
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%5.1f%% of %4d", 100.0 * good / Math.max(1, all), all);
        }
    }

    private Rewrites() {}

    public static void main(String[] args) {
        Resolver resolver = Resolver.named(args[0]);
        List<Annotated> keys = Corpus.read(Path.of(args[1]));
        report(keys.stream()
                .map(key -> new Sample(
                        new EditKey(key), resolver.resolve(key.document().text())))
                .toList());
    }

    static void report(List<Sample> samples) {
        System.out.println("rewrite\nthreshold  pronouns right  coverage  descriptions right  short names right");
        for (double threshold : THRESHOLDS) {
            rewrite(samples, threshold);
        }
        for (int size : SIZES) {
            System.out.println("chunk, size " + size + "\nthreshold  edits right     name held before  after");
            for (double threshold : THRESHOLDS) {
                chunk(samples, size, threshold);
            }
        }
    }

    private static void rewrite(List<Sample> samples, double threshold) {
        Rewriter rewriter = Rewriter.DEFAULT.withThreshold(threshold);
        Share pronouns = new Share();
        Share descriptions = new Share();
        Share shortNames = new Share();
        long nameable = 0;
        for (Sample sample : samples) {
            nameable += sample.key().nameablePronouns();
            rewriter.rewrite(sample.resolution()).edits().stream()
                    .filter(EditKey::isOfPronoun)
                    .forEach(edit -> pronouns.add(sample.key().isRight(edit)));
            for (Edit edit :
                    rewriter.withNominals(true).rewrite(sample.resolution()).edits()) {
                if (!EditKey.isOfPronoun(edit)) {
                    boolean lengthens = edit.replacement().contains(edit.original());
                    (lengthens ? shortNames : descriptions).add(sample.key().isRight(edit));
                }
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%9.2f  %s  %7.1f%%  %s      %s%n",
                threshold,
                pronouns,
                100.0 * pronouns.good / nameable,
                descriptions,
                shortNames);
    }

    private static void chunk(List<Sample> samples, int size, double threshold) {
        Chunker chunker = Chunker.DEFAULT.withSize(size).withThreshold(threshold);
        Share edits = new Share();
        Share before = new Share();
        Share after = new Share();
        for (Sample sample : samples) {
            for (Chunk chunk : chunker.chunk(sample.resolution())) {
                chunk.edits().forEach(edit -> edits.add(sample.key().isRight(edit)));
                for (EditKey.Known entity : sample.key().named(chunk.start(), chunk.end())) {
                    before.add(EditKey.holds(chunk.original(), entity.names()));
                    after.add(EditKey.holds(chunk.text(), entity.names()));
                }
            }
        }
        System.out.printf(Locale.ROOT, "%9.2f  %s  %s    %s%n", threshold, edits, before, after);
    }
}
