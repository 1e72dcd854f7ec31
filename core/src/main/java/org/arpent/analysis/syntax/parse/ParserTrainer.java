package org.arpent.analysis.syntax.parse;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.tag.Tagger;
import org.arpent.analysis.syntax.tag.Tagging;
import org.arpent.analysis.syntax.tag.Tagset;
import org.arpent.analysis.syntax.token.ClassLabels;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.analysis.syntax.token.TrainingSentence;
import org.arpent.analysis.syntax.token.Treebank;
import org.arpent.document.Word;
import org.arpent.learn.Conjunctions;
import org.arpent.learn.Perceptron;
import org.jspecify.annotations.Nullable;

/**
 * Trains a parser as a structured perceptron. When the right moves have dropped out of the beam, it updates where they
 * were furthest behind (Huang, Fayong and Guo 2012), then goes on from there, so each pass learns from every word.
 */
@SuppressWarnings("ReferenceEquality") // States are nodes of a search tree.
public final class ParserTrainer {
    private static final int LABEL_MARGIN = 16;

    /** The percentage of words that are hidden in each pass, so that the parser can do without them. */
    private static final int MASKING = 10;

    /** How many moves the search goes on after it has lost the right ones. */
    private static final int PATIENCE = 4;

    /** A tree to learn, with the tags of a tagger that has not seen it. */
    private record GoldTree(Token[] tokens, Tagging tagging, StaticOracle oracle, int[] labels, int[] categories) {
        boolean needsRunnerUp(int index) {
            return index < tokens.length && categories[index] >= 0 && tagging.second()[index] == categories[index];
        }
    }

    private final CategoryTraits categories;
    private final Perceptron moves = new Perceptron(ParserState.MOVES);
    private final Perceptron labels;
    private final Random random;

    private ParserTrainer(CategoryTraits categories, int relations, long seed) {
        this.categories = categories;
        this.labels = new Perceptron(relations);
        this.random = new Random(seed);
    }

    /** Learns from the examples that are trees, each with its tagging, and runs {@code onEpoch} after each pass. */
    public static Parser train(
            List<TrainingSentence> examples,
            List<Tagging> taggings,
            Tagset tagset,
            int epochs,
            long seed,
            Runnable onEpoch) {
        List<Integer> trees = IntStream.range(0, examples.size())
                .filter(i -> StaticOracle.isTree(examples.get(i).words()))
                .boxed()
                .toList();
        ClassLabels relations = ClassLabels.of(trees.stream()
                .flatMap(i -> examples.get(i).words().stream())
                .filter(word -> word.head() != Word.ROOT)
                .map(Word::deprel));
        List<GoldTree> goldTrees = trees.stream()
                .map(i -> tree(examples.get(i), taggings.get(i), tagset, relations))
                .toList();
        CategoryTraits categories = new CategoryTraits(tagset.tags().names());
        ParserTrainer trainer = new ParserTrainer(categories, relations.size(), seed);
        for (int epoch = 0; epoch < epochs; epoch++) {
            Perceptron.shuffled(goldTrees, trainer.random).forEach(trainer::learn);
            onEpoch.run();
        }
        int pruning = Treebank.pruning(examples);
        return new Parser(categories, relations, trainer.moves.average(pruning), trainer.labels.average(pruning));
    }

    private static GoldTree tree(TrainingSentence example, Tagging tagging, Tagset tagset, ClassLabels relations) {
        int[] labels = example.words().stream()
                .mapToInt(word -> Math.max(0, relations.id(word.deprel())))
                .toArray();
        return new GoldTree(
                example.tokens(), tagging, new StaticOracle(example.words()), labels, Tagger.truth(example, tagset));
    }

    private void learn(GoldTree tree) {
        Token[] tokens = tree.tokens().clone();
        for (int i = 0; i < tokens.length; i++) {
            tokens[i] = random.nextInt(100) < MASKING ? tokens[i].masked() : tokens[i];
        }
        Transitions transitions =
                new Transitions(tokens, tree.tagging(), categories, moves.current(), labels.current());
        Beam beam = new Beam(transitions);
        ParserState right = beam.start(tree.needsRunnerUp(0));
        for (int left = 2 * tokens.length - 1; left > 0; ) {
            Violation worst = null;
            int lost = 0;
            for (; left > 0 && lost <= PATIENCE; left--) {
                right = follow(tree, transitions, right);
                lost += beam.advance(right) ? 0 : 1;
                ParserState best = beam.best();
                int lead = best.score() - right.score();
                if (best != right && (lost > 0 || left == 1) && (worst == null || worst.lead() <= lead)) {
                    worst = new Violation(right, best, lead);
                }
            }
            if (worst != null) {
                update(transitions, worst.right(), worst.wrong());
            }
            beam.reset(right);
        }
        moves.tick();
        labels.tick();
    }

    /** A step at which the best state of the beam was wrong, and ahead of the right one by {@code lead}. */
    private record Violation(ParserState right, ParserState wrong, int lead) {}

    /** Makes the right move. The search tries only an arc's best relation, so a wrong one is corrected here. */
    private ParserState follow(GoldTree tree, Transitions transitions, ParserState state) {
        int move = tree.oracle().move(state);
        int next = state.front().index() + 1;
        boolean runnerUp = ParserState.advances(move) && tree.needsRunnerUp(next);
        int score = state.score() + transitions.moveScores(state)[move];
        score += runnerUp ? transitions.runnerUpScore(next) : 0;
        if (!ParserState.makesArc(move)) {
            return transitions.apply(state, move, runnerUp, score);
        }
        int label = tree.labels()[state.dependent(move).index()];
        int[] scores = transitions.labelScores(state, move);
        score += scores[label];
        scores[label] -= LABEL_MARGIN;
        int rival = transitions.bestLabel(scores);
        if (rival != label) {
            Conjunctions features = transitions.features().ofArc(state, move);
            labels.update(features, label, 1);
            labels.update(features, rival, -1);
        }
        return transitions.apply(state, move, label, runnerUp, score);
    }

    /** Rewards the right moves and penalises the wrong ones, back to where they parted. */
    private void update(Transitions transitions, ParserState right, ParserState wrong) {
        @Nullable ParserState good = right;
        @Nullable ParserState bad = wrong;
        for (; good != null && bad != null && good != bad; good = good.previous(), bad = bad.previous()) {
            update(transitions.features(), good, 1);
            update(transitions.features(), bad, -1);
        }
        transitions.clearCache();
    }

    private void update(ParserFeatures features, ParserState state, int sign) {
        if (state.runnerUp()) {
            moves.update(features.ofRunnerUp(state.front().index()), ParserState.SHIFT, sign);
        }
        ParserState from = state.previous();
        if (from != null) {
            moves.update(features.ofPair(from.stack(), from.front()), state.move(), sign);
            moves.update(features.ofStructure(from), state.move(), sign);
            if (ParserState.makesArc(state.move())) {
                labels.update(features.ofArc(from, state.move()), state.label(), sign);
            }
        }
    }
}
