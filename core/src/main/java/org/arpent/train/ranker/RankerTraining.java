package org.arpent.train.ranker;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.analysis.encoder.Encoder;
import org.arpent.inspect.Node;
import org.arpent.learn.NetworkLearner;
import org.arpent.learn.Optimiser;
import org.arpent.learn.Weights;
import org.arpent.pairwise.hierarchy.Indicator;
import org.arpent.resolution.candidate.Candidates;
import org.arpent.resolution.decode.CandidateScores;
import org.arpent.resolution.decode.Decoding;
import org.arpent.resolution.feature.FeatureSet;
import org.arpent.resolution.feature.Pair;
import org.arpent.resolution.link.ScoredLinks;
import org.arpent.resolution.link.ranker.EvidenceNetwork;
import org.arpent.resolution.link.ranker.Ranker;
import org.arpent.resolution.link.ranker.Ranking;
import org.arpent.support.progress.Progress;
import org.arpent.train.data.DevSet;
import org.arpent.train.data.LabelledCandidates;
import org.jspecify.annotations.Nullable;

/** Trains the ranker: several small networks apart, each on its own thread, joined at the end into one. */
public final class RankerTraining {
    /** The levels of the hierarchy, unless others are asked for. */
    public static final List<String> INDICATORS = List.of("right-type", "left-type", "same-sentence");

    private static final Size FAST = new Size(new Candidates.Window(30, 20, 2, true, 0, 3), 48, 8, 0.04f, 0.15f);
    // Model-labelled text that far outweighs the corpus keeps the weights general by itself.
    private static final Size TAUGHT = new Size(FAST.window, FAST.width, FAST.passes, FAST.rate, 0.1f);
    private static final Size ENCODED =
            new Size(new Candidates.Window(30, 20, 2, true, 6, 3), 96, 4, FAST.rate, FAST.featureDropout);
    private static final float DAMPING = 0.005f;
    private static final int NETWORKS = 2;
    private static final List<Float> LINK_BIASES = List.of(-0.8f, -0.4f, 0f, 0.4f, 0.8f, 1.2f, 1.6f);

    private final Schedule schedule;
    private final FeatureSet templates;
    private final List<Indicator<Pair>> indicators;
    private final @Nullable Encoder encoder;
    private final Size size;
    private final long readings;
    private final RankerTree tree;
    private final Progress progress;
    private final AtomicInteger done = new AtomicInteger();

    /**
     * How large a ranker is, and how long it learns.
     *
     * @param width the hidden units of each network
     * @param rate how fast the features' weights move
     */
    private record Size(Candidates.Window window, int width, int passes, float rate, float featureDropout) {}

    private RankerTraining(
            List<List<LabelledCandidates>> documents,
            List<LabelledCandidates> taught,
            List<Indicator<Pair>> indicators,
            @Nullable Encoder encoder,
            Progress progress) {
        this.indicators = indicators;
        this.encoder = encoder;
        this.progress = progress;
        // The encoder's evidence picks up another corpus's scheme quickly, and model-labelled text has its own slant.
        schedule = new Schedule(
                documents, taught, (encoder == null ? FAST : ENCODED).passes, encoder != null || !taught.isEmpty());
        size = encoder != null ? ENCODED : schedule.period() > 1 ? TAUGHT : FAST;
        templates =
                FeatureSet.forRanker(documents.get(0).get(0).mentions().text().lexicon());
        readings = NETWORKS * schedule.readings();
        tree = new RankerTree(indicators, schedule.mainVersions().toList());
    }

    /**
     * Learns a ranker. Dev sets its link bias and gives the counts of its tree.
     *
     * @param documents the versions of each document; a pass reads one of them, each in turn
     * @param taught model-labelled documents, if any
     * @param encoder the one whose evidence the mentions carry, if they carry any
     */
    public static Ranker train(
            List<List<LabelledCandidates>> documents,
            List<LabelledCandidates> taught,
            List<Indicator<Pair>> indicators,
            @Nullable Encoder encoder,
            DevSet dev,
            long seed,
            Progress progress) {
        return new RankerTraining(documents, taught, indicators, encoder, progress).run(dev, seed);
    }

    private Ranker run(DevSet dev, long seed) {
        List<RankerLearner> learned = IntStream.range(0, NETWORKS)
                .parallel()
                .mapToObj(network -> learn(seed * NETWORKS + network))
                .toList();
        Weights weights =
                NetworkLearner.join(learned.stream().map(RankerLearner::network).toList());
        List<EvidenceNetwork> evidence = learned.stream()
                .flatMap(each -> each.evidence().stream())
                .map(EvidenceLearner::average)
                .toList();
        Node bare = tree.counted(List.of(), List.of());
        float linkBias = dev.labelledDocuments().isEmpty()
                ? 0
                : bestBias(trial -> dev.score(
                                new Ranker(templates, size.window, bare, weights, evidence, trial), Decoding.BEST_FIRST)
                        .conll());
        Ranker ranker = new Ranker(templates, size.window, bare, weights, evidence, linkBias);
        List<LabelledCandidates> counted = dev.labelledDocuments().isEmpty()
                ? schedule.mainVersions()
                        .filter(labelled -> !labelled.document().partial())
                        .toList()
                : dev.labelledDocuments();
        List<List<CandidateScores>> links = counted.parallelStream()
                .map(labelled ->
                        ScoredLinks.link(ranker, labelled.mentions(), false).links())
                .toList();
        return new Ranker(templates, size.window, tree.counted(counted, links), weights, evidence, linkBias);
    }

    /** The curve is flat at its top and a small dev set makes it jagged, so each bias is judged with its two neighbours. */
    private static float bestBias(ToDoubleFunction<Float> score) {
        double[] scores = LINK_BIASES.stream().mapToDouble(score).toArray();
        return LINK_BIASES.get(IntStream.range(1, scores.length - 1)
                .boxed()
                .max(Comparator.<Integer>comparingDouble(i -> scores[i - 1] + scores[i] + scores[i + 1])
                        .thenComparingDouble(i -> -Math.abs(LINK_BIASES.get(i))))
                .orElseThrow());
    }

    private RankerLearner learn(long seed) {
        NetworkLearner network =
                new NetworkLearner(size.width, new Optimiser(size.rate, DAMPING), size.featureDropout, seed);
        network.admitOutput(Ranking.NEW, true);
        network.admitOutput(Ranking.ROOT, true);
        tree.nodes().forEach(node -> network.admitOutput(node, false));
        SplittableRandom random = new SplittableRandom(~seed);
        List<EvidenceLearner> evidence = Stream.ofNullable(encoder)
                .map(each -> new EvidenceLearner(
                        EvidenceLearner.untrained(each, size.width, random), schedule.mentions(), 1, random))
                .toList();
        RankerLearner learner =
                new RankerLearner(templates, indicators, size.window, network, evidence, FeatureCutoff.of(schedule));
        learner.train(schedule, seed, () -> progress.report("links", done.incrementAndGet(), readings));
        return learner;
    }
}
