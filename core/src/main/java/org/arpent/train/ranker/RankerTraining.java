package org.arpent.train.ranker;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.arpent.candidate.Candidates;
import org.arpent.decode.Decoding;
import org.arpent.feature.FeatureSet;
import org.arpent.feature.Pair;
import org.arpent.hierarchy.Indicator;
import org.arpent.inspect.Node;
import org.arpent.learn.NetworkLearner;
import org.arpent.learn.Weights;
import org.arpent.link.ScoredLinks;
import org.arpent.link.ranker.Ranker;
import org.arpent.link.ranker.Ranking;
import org.arpent.progress.Progress;
import org.arpent.train.data.DevSet;
import org.arpent.train.data.LabelledCandidates;

/** Trains the ranker: several small networks apart, each on its own thread, joined at the end into one. */
public final class RankerTraining {
    private static final int PRONOUN_WINDOW = 30;
    private static final int NOUN_WINDOW = 20;
    private static final int PER_ENTITY = 2;

    static final Candidates.Window WINDOW = new Candidates.Window(PRONOUN_WINDOW, NOUN_WINDOW, PER_ENTITY, true);
    static final FeatureSet FEATURES = FeatureSet.FULL;
    public static final List<String> INDICATORS = List.of("right-type", "left-type", "same-sentence");

    private static final int NETWORKS = 2;
    private static final int WIDTH = 48;
    private static final int PASSES = 8;
    private static final int OPEN_DOCUMENTS = 8;
    private static final int LEAST_PASSAGES = 8;
    private static final List<Float> LINK_BIASES = List.of(0f, -0.4f, 0.4f, 0.8f);

    private final List<List<LabelledCandidates>> documents;
    private final List<Indicator<Pair>> indicators;
    private final RankerTree tree;
    private final Progress progress;
    private final AtomicInteger done = new AtomicInteger();

    private RankerTraining(
            List<List<LabelledCandidates>> documents, List<Indicator<Pair>> indicators, Progress progress) {
        this.documents = documents;
        this.indicators = indicators;
        this.progress = progress;
        tree = new RankerTree(
                indicators, documents.stream().map(versions -> versions.get(0)).toList());
    }

    /**
     * Learns a ranker. Dev sets its eagerness and gives the counts of its tree.
     *
     * @param documents the versions of each document; a pass reads one of them, each in turn
     */
    public static Ranker train(
            List<List<LabelledCandidates>> documents,
            List<Indicator<Pair>> indicators,
            DevSet dev,
            long seed,
            Progress progress) {
        RankerTraining training = new RankerTraining(documents, indicators, progress);
        Weights weights = NetworkLearner.join(IntStream.range(0, NETWORKS)
                .parallel()
                .mapToObj(network -> training.learn(seed * NETWORKS + network))
                .toList());
        Node bare = training.tree.counted(List.of(), List.of());
        float linkBias = 0;
        double best = -1;
        for (float trial : dev.labelledDocuments().isEmpty() ? List.<Float>of() : LINK_BIASES) {
            double score = dev.score(new Ranker(FEATURES, WINDOW, bare, weights, trial), Decoding.BEST_FIRST)
                    .conll();
            if (score > best) {
                best = score;
                linkBias = trial;
            }
        }
        Ranker ranker = new Ranker(FEATURES, WINDOW, bare, weights, linkBias);
        List<LabelledCandidates> counted = dev.labelledDocuments().isEmpty()
                ? documents.stream()
                        .map(versions -> versions.get(0))
                        .filter(l -> !l.sample().partial())
                        .toList()
                : dev.labelledDocuments();
        Node tree = training.tree.counted(
                counted,
                counted.parallelStream()
                        .map(labelled -> ScoredLinks.link(ranker, labelled.mentions(), false)
                                .links())
                        .toList());
        return new Ranker(FEATURES, WINDOW, tree, weights, linkBias);
    }

    private NetworkLearner learn(long seed) {
        NetworkLearner learner = new NetworkLearner(WIDTH, seed);
        learner.admitOutput(Ranking.NEW, true);
        learner.admitOutput(Ranking.ROOT, true);
        tree.nodes().forEach(node -> learner.admitOutput(node, false));
        long words = documents.stream()
                .mapToLong(versions -> versions.get(0).mentions().parse().size())
                .sum();
        FeatureCutoff vocabulary = new FeatureCutoff((int) Math.min(LEAST_PASSAGES, 1 + words / 10_000));
        Random random = new Random(seed);
        for (int pass = 0; pass < PASSES; pass++) {
            List<LabelledCandidates> labelledDocuments = new ArrayList<>();
            for (int i = 0; i < documents.size(); i++) {
                labelledDocuments.add(documents
                        .get(i)
                        .get(Math.floorMod(pass + i + seed, documents.get(i).size())));
            }
            Collections.shuffle(labelledDocuments, random);
            read(labelledDocuments.iterator(), learner, vocabulary);
            if (pass >= PASSES / 3) {
                learner.snapshot();
            }
        }
        return learner;
    }

    /** Reads several lessons at once, a mention of each in turn, so that no one text pulls the weights its way. */
    private void read(
            Iterator<LabelledCandidates> labelledDocuments, NetworkLearner learner, FeatureCutoff vocabulary) {
        Deque<RankerPass> open = new ArrayDeque<>();
        while (labelledDocuments.hasNext() || !open.isEmpty()) {
            if (labelledDocuments.hasNext() && open.size() < OPEN_DOCUMENTS) {
                open.add(new RankerPass(labelledDocuments.next(), indicators, learner, vocabulary));
            }
            RankerPass pass = open.remove();
            if (pass.step()) {
                open.add(pass);
            } else {
                progress.report("links", done.incrementAndGet(), (long) NETWORKS * PASSES * documents.size());
            }
        }
    }
}
