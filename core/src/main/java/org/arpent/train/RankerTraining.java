package org.arpent.train;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.arpent.decode.Decoding;
import org.arpent.feature.Candidates;
import org.arpent.feature.FeatureSet;
import org.arpent.feature.Pair;
import org.arpent.hierarchy.Indicator;
import org.arpent.hierarchy.Node;
import org.arpent.learn.NetworkLearner;
import org.arpent.learn.Progress;
import org.arpent.learn.Weights;
import org.arpent.link.Linker;
import org.arpent.link.Ranker;
import org.arpent.link.Ranking;

/** Trains the ranker: several small networks apart, each on its own thread, joined at the end into one. */
public final class RankerTraining {
    private static final int PRONOUN_WINDOW = 30;
    private static final int NOUN_WINDOW = 20;
    private static final int PER_ENTITY = 2;

    static final Candidates.Window WINDOW = new Candidates.Window(PRONOUN_WINDOW, NOUN_WINDOW, PER_ENTITY, true);
    static final FeatureSet FEATURES = FeatureSet.FULL;
    static final List<String> INDICATORS = List.of("right-type", "left-type", "same-sentence");

    private static final int NETWORKS = 2;
    private static final int WIDTH = 48;
    private static final int PASSES = 8;
    private static final int OPEN_LESSONS = 8;
    private static final int LEAST_PASSAGES = 8;
    private static final List<Float> EAGERNESS = List.of(0f, -0.4f, 0.4f, 0.8f);

    private final List<List<Lesson>> documents;
    private final List<Indicator<Pair>> indicators;
    private final RankerTree tree;
    private final Progress progress;
    private final AtomicInteger done = new AtomicInteger();

    private RankerTraining(List<List<Lesson>> documents, List<Indicator<Pair>> indicators, Progress progress) {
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
            List<List<Lesson>> documents, List<Indicator<Pair>> indicators, Dev dev, long seed, Progress progress) {
        RankerTraining training = new RankerTraining(documents, indicators, progress);
        Weights weights = NetworkLearner.join(IntStream.range(0, NETWORKS)
                .parallel()
                .mapToObj(network -> training.learn(seed * NETWORKS + network))
                .toList());
        Node bare = training.tree.counted(List.of(), List.of());
        float eagerness = 0;
        double best = -1;
        for (float trial : dev.lessons().isEmpty() ? List.<Float>of() : EAGERNESS) {
            double score = dev.score(new Ranker(FEATURES, WINDOW, bare, weights, trial), Decoding.BEST_FIRST)
                    .conll();
            if (score > best) {
                best = score;
                eagerness = trial;
            }
        }
        Ranker ranker = new Ranker(FEATURES, WINDOW, bare, weights, eagerness);
        List<Lesson> counted = dev.lessons().isEmpty()
                ? documents.stream()
                        .map(versions -> versions.get(0))
                        .filter(l -> !l.sample().partial())
                        .toList()
                : dev.lessons();
        Node tree = training.tree.counted(
                counted,
                counted.parallelStream()
                        .map(lesson ->
                                Linker.link(ranker, lesson.discourse(), false).links())
                        .toList());
        return new Ranker(FEATURES, WINDOW, tree, weights, eagerness);
    }

    private NetworkLearner learn(long seed) {
        NetworkLearner learner = new NetworkLearner(WIDTH, seed);
        learner.admitOutput(Ranking.NEW, true);
        learner.admitOutput(Ranking.ROOT, true);
        tree.nodes().forEach(node -> learner.admitOutput(node, false));
        long words = documents.stream()
                .mapToLong(versions -> versions.get(0).discourse().parse().size())
                .sum();
        Vocabulary vocabulary = new Vocabulary((int) Math.min(LEAST_PASSAGES, 1 + words / 10_000));
        Random random = new Random(seed);
        for (int pass = 0; pass < PASSES; pass++) {
            List<Lesson> lessons = new ArrayList<>();
            for (int i = 0; i < documents.size(); i++) {
                lessons.add(documents
                        .get(i)
                        .get(Math.floorMod(pass + i + seed, documents.get(i).size())));
            }
            Collections.shuffle(lessons, random);
            read(lessons.iterator(), learner, vocabulary);
            if (pass >= PASSES / 3) {
                learner.snapshot();
            }
        }
        return learner;
    }

    /** Reads several lessons at once, a mention of each in turn, so that no one text pulls the weights its way. */
    private void read(Iterator<Lesson> lessons, NetworkLearner learner, Vocabulary vocabulary) {
        Deque<RankerPass> open = new ArrayDeque<>();
        while (lessons.hasNext() || !open.isEmpty()) {
            if (lessons.hasNext() && open.size() < OPEN_LESSONS) {
                open.add(new RankerPass(lessons.next(), indicators, learner, vocabulary));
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
