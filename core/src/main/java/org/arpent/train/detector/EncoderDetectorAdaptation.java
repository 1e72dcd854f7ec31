package org.arpent.train.detector;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.learn.Weights;
import org.arpent.resolution.mention.detect.EncoderDetector;
import org.arpent.resolution.mention.detect.EncoderDetector.Network;
import org.arpent.resolution.mention.detect.MentionDetector;
import org.arpent.resolution.mention.detect.WordScores;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.AnalysedDocument;
import org.arpent.train.data.Detectors;
import org.arpent.train.detector.EncoderDetectorLearner.Example;

/** Adapts an {@link EncoderDetector} to a corpus. As in its training, each network leaves out one fold. */
public final class EncoderDetectorAdaptation {
    /** The rates of a training from nothing, times this, suit one that starts from a trained network. */
    private static final float PACE = 0.4f;

    /** One of the base's networks, what it became, and the changes to the weights of the features that went with it. */
    private record Change(Network from, Network to, Weights heads, Weights edges) {
        Network at(double share) {
            return new Network(
                    from.hidden().towards(to.hidden(), share), from.output().towards(to.output(), share));
        }
    }

    private EncoderDetectorAdaptation() {}

    /**
     * Learns from the corpus.
     *
     * @return for a share from 0 to 1, the detectors that lie so far along the way from the base to what was learned
     */
    public static DoubleFunction<Detectors> of(
            EncoderDetector base, List<AnalysedDocument> corpus, int folds, long seed, Progress progress) {
        TypeMapping types = TypeMapping.of(base.labels(), corpus);
        List<List<List<Example>>> documents = EncoderDetectorTraining.bySource(corpus).parallelStream()
                .map(versions -> EncoderDetectorTraining.sentences(versions, base.scaling(), true))
                .toList();
        int networks = Math.max(folds, base.networks().size());
        AtomicInteger done = new AtomicInteger();
        Runnable onPass = () ->
                progress.report("mentions", done.incrementAndGet(), (long) networks * EncoderDetectorLearner.PASSES);
        List<Change> changes = IntStream.range(0, networks)
                .parallel()
                .mapToObj(fold -> {
                    Network start =
                            retyped(base.networks().get(fold % base.networks().size()), types);
                    EncoderDetectorLearner learner = new EncoderDetectorLearner(
                            new EncoderDetector(
                                    base.scaling(), List.of(start), base.heads(), base.edges(), types.labels()),
                            PACE,
                            new SplittableRandom(seed * networks + fold));
                    List<List<Example>> sentences = IntStream.range(0, documents.size())
                            .filter(i -> folds == 0 || i % folds != fold)
                            .boxed()
                            .flatMap(i -> documents.get(i).stream())
                            .toList();
                    learner.train(sentences, onPass);
                    Network learned = sentences.isEmpty() ? start : learner.average();
                    return new Change(start, learned, learner.heads.toWeights(0), learner.edges.toWeights(0));
                })
                .toList();
        return share -> new Detectors(
                detector(base, changes, types, share),
                changes.subList(0, folds).stream()
                        .map(change -> detector(base, List.of(change), types, share))
                        .toList());
    }

    private static Network retyped(Network network, TypeMapping types) {
        int first = WordScores.size(0);
        IntStream ofTypes = IntStream.of(types.columns()).map(column -> column < 0 ? -1 : first + column);
        return new Network(
                network.hidden(),
                network.output()
                        .withOutputs(IntStream.concat(IntStream.range(0, first), ofTypes)
                                .toArray()));
    }

    private static MentionDetector detector(
            EncoderDetector base, List<Change> changes, TypeMapping types, double share) {
        return new EncoderDetector(
                base.scaling(),
                changes.stream().map(change -> change.at(share)).toList(),
                moved(base.heads(), changes, Change::heads, share),
                moved(base.edges(), changes, Change::edges, share),
                types.labels());
    }

    /** The base's table plus a share of the mean change to it. */
    private static Weights moved(Weights base, List<Change> changes, Function<Change, Weights> table, double share) {
        return Weights.weightedSum(
                Stream.concat(Stream.of(base), changes.stream().map(table)).toList(),
                i -> i == 0 ? 1 : share / changes.size(),
                MentionDetector.RESOLUTION);
    }
}
