package org.arpent.train.ranker;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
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

    private static final Size FAST = new Size(new Candidates.Window(30, 20, 2, true, 0), 48, 8, 0.04f, 0.15f);
    // Model-labelled text that far outweighs the corpus keeps the weights general by itself.
    private static final Size TAUGHT = new Size(FAST.window, FAST.width, FAST.passes, FAST.rate, 0.1f);
    // Features learn more slowly and drop out more often here, or they would leave the encoder little to explain.
    private static final Size ENCODED = new Size(new Candidates.Window(30, 20, 2, true, 6), 96, 4, 0.02f, 0.3f);
    private static final float DAMPING = 0.005f;
    private static final int LEAST_PASSAGES = 8;
    // Model-labelled text is plentiful, and its rare features would swell the file.
    private static final int TAUGHT_WORDS_PER_PASSAGE = 40_000;
    private static final int MOST_PASSAGES = 28;
    private static final int NETWORKS = 2;
    private static final int STEPS_PER_SNAPSHOT = 4000;
    private static final int OPEN_DOCUMENTS = 8;
    private static final List<Float> LINK_BIASES = List.of(0f, -0.4f, 0.4f, 0.8f);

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

    /** One network in training: the weights of its features and, with an encoder, those of the encoder's evidence. */
    private record Learners(
            NetworkLearner features, @Nullable EvidenceLearner evidence, FeatureCutoff cutoff) {
        void snapshot() {
            features.snapshot();
            if (evidence != null) {
                evidence.snapshot();
            }
        }
    }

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
        tree = new RankerTree(indicators, mainVersions().toList());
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

    private Stream<LabelledCandidates> mainVersions() {
        return Stream.concat(
                schedule.documents().stream().map(versions -> versions.get(0)), schedule.taught().stream());
    }

    private Ranker run(DevSet dev, long seed) {
        List<Learners> learned = IntStream.range(0, NETWORKS)
                .parallel()
                .mapToObj(network -> learn(seed * NETWORKS + network))
                .toList();
        Weights weights =
                NetworkLearner.join(learned.stream().map(Learners::features).toList());
        List<EvidenceNetwork> evidence = learned.stream()
                .flatMap(each -> Stream.ofNullable(each.evidence))
                .map(EvidenceLearner::average)
                .toList();
        Node bare = tree.counted(List.of(), List.of());
        float linkBias = 0;
        double best = -1;
        for (float trial : dev.labelledDocuments().isEmpty() ? List.<Float>of() : LINK_BIASES) {
            double score = dev.score(
                            new Ranker(templates, size.window, bare, weights, evidence, trial), Decoding.BEST_FIRST)
                    .conll();

            if (score > best) {
                best = score;
                linkBias = trial;
            }
        }
        Ranker ranker = new Ranker(templates, size.window, bare, weights, evidence, linkBias);
        List<LabelledCandidates> counted = dev.labelledDocuments().isEmpty()
                ? mainVersions()
                        .filter(labelled -> !labelled.sample().partial())
                        .toList()
                : dev.labelledDocuments();
        List<List<CandidateScores>> links = counted.parallelStream()
                .map(labelled ->
                        ScoredLinks.link(ranker, labelled.mentions(), false).links())
                .toList();
        return new Ranker(templates, size.window, tree.counted(counted, links), weights, evidence, linkBias);
    }

    private Learners learn(long seed) {
        NetworkLearner features =
                new NetworkLearner(size.width, new Optimiser(size.rate, DAMPING), size.featureDropout, seed);
        features.admitOutput(Ranking.NEW, true);
        features.admitOutput(Ranking.ROOT, true);
        tree.nodes().forEach(node -> features.admitOutput(node, false));
        long passages = Math.min(LEAST_PASSAGES, 1 + Schedule.words(mainVersions()) / 10_000)
                + Schedule.words(schedule.taught().stream()) / TAUGHT_WORDS_PER_PASSAGE;
        Learners learners = new Learners(
                features, evidenceLearner(seed), new FeatureCutoff((int) Math.min(MOST_PASSAGES, passages)));
        Random random = new Random(seed);
        for (int pass = 0; pass < size.passes; pass++) {
            List<LabelledCandidates> chosen = schedule.pass(pass, seed);
            Collections.shuffle(chosen, random);
            boolean averaged = pass >= size.passes / 3;
            read(chosen.iterator(), learners, averaged && encoder != null);
            if (averaged) {
                learners.snapshot();
            }
        }
        return learners;
    }

    private @Nullable EvidenceLearner evidenceLearner(long seed) {
        int mentions =
                mainVersions().mapToInt(labelled -> labelled.mentions().size()).sum();
        SplittableRandom random = new SplittableRandom(~seed);
        return encoder == null
                ? null
                : new EvidenceLearner(EvidenceLearner.untrained(encoder, size.width, random), mentions, random);
    }

    /**
     * Reads several documents at once, a mention of each in turn, so that no one text pulls the weights its way.
     *
     * @param snapshots whether to take snapshots on the way. Adam's steps are noisy, and more of them average that out
     */
    private void read(Iterator<LabelledCandidates> unread, Learners learners, boolean snapshots) {
        Deque<DocumentReading> open = new ArrayDeque<>();
        for (int steps = 1; unread.hasNext() || !open.isEmpty(); steps++) {
            if (unread.hasNext() && open.size() < OPEN_DOCUMENTS) {
                open.add(new DocumentReading(
                        unread.next(),
                        templates,
                        indicators,
                        size.window,
                        learners.features,
                        learners.evidence,
                        learners.cutoff));
            }
            DocumentReading reading = open.remove();
            if (reading.step()) {
                open.add(reading);
            } else {
                progress.report("links", done.incrementAndGet(), readings);
            }
            if (snapshots && steps % STEPS_PER_SNAPSHOT == 0) {
                learners.snapshot();
            }
        }
    }
}
