package org.arpent.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.format.Corpus;
import org.arpent.rewrite.Edit;
import org.arpent.rewrite.Rewriter;
import org.arpent.rewrite.Rewriting;

/**
 * How often the edits of {@code rewrite} name the right thing, at each threshold. Each document is resolved once, from its
 * raw text; {@link EditKey} judges. Arguments: MODEL CORPUS, an English corpus with gold trees.
 */
public final class Rewrites {
    private static final double[] THRESHOLDS = {0.5, 0.7, Rewriting.DEFAULT_THRESHOLD, 0.95};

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
        System.out.println("threshold  pronouns right  coverage  descriptions right  short names right");
        for (double threshold : THRESHOLDS) {
            rewrite(samples, threshold);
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
}
