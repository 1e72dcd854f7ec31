package org.arpent.analysis.syntax.tag;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.token.ClassLabels;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.analysis.syntax.token.TrainingSentence;
import org.arpent.analysis.syntax.token.Treebank;
import org.arpent.document.Word;
import org.arpent.learn.Classifier;
import org.arpent.learn.Conjunctions;
import org.arpent.learn.Perceptron;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;

/**
 * Predicts the morphological features that the tagger's category leaves open, such as gender and number. It runs after
 * the parser, so that it can use agreement with a word's head and dependents.
 */
public final class MorphologyTagger {
    private static final int EPOCHS = 5;
    private static final int MARGIN = 24;
    private static final int DROPOUT = 15;

    /** A word's features, and the tags among which it has to choose. */
    private record Choice(Conjunctions features, int[] candidates, int right) {}

    private final Tagset tagset;
    private final Classifier model;
    private final Map<String, int[]> byCategory;

    private MorphologyTagger(Tagset tagset, Classifier model) {
        this.tagset = tagset;
        this.model = model;
        this.byCategory = tagset.tags().groupBy(Tagset::category);
    }

    public static MorphologyTagger train(List<TrainingSentence> all, long seed) {
        List<TrainingSentence> examples =
                all.stream().filter(TrainingSentence::hasFeatures).toList();
        Tagset tagset = new Tagset(ClassLabels.of(
                examples.stream().flatMap(example -> example.words().stream().map(Tagset::tag))));
        Perceptron learner = new Perceptron(tagset.classes());
        MorphologyTagger morphology = new MorphologyTagger(tagset, learner.current());
        List<Choice> choices = examples.stream()
                .flatMap(example -> morphology.choices(example).stream())
                .toList();
        Random random = new Random(seed);
        int[] scores = learner.current().newScores();
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            for (Choice choice : Perceptron.shuffled(choices, random)) {
                Conjunctions features = choice.features().copy().dropOut(DROPOUT, random);
                learner.current().score(features, scores);
                tagset.update(learner, features, choice.candidates(), scores, choice.right(), MARGIN);
            }
        }
        return new MorphologyTagger(tagset, learner.average(Treebank.pruning(examples)));
    }

    private List<Choice> choices(TrainingSentence example) {
        Context context = new Context(example.tokens(), example.words());
        List<String> tags = example.words().stream().map(Tagset::tag).toList();
        return IntStream.range(0, tags.size())
                .filter(i -> tagset.tags().id(tags.get(i)) >= 0)
                .mapToObj(i -> new Choice(
                        context.featuresOf(i).copy(),
                        candidates(Tagset.category(tags.get(i))),
                        tagset.tags().id(tags.get(i))))
                .filter(choice -> choice.candidates().length > 1)
                .toList();
    }

    private int[] candidates(String category) {
        return byCategory.getOrDefault(category, new int[0]);
    }

    /** The features of words that have their parts of speech and, if there is a parser, their heads. */
    public String[] features(Token[] tokens, List<Word> words, Tagset categories, int[] chosen) {
        Context context = new Context(tokens, words);
        int[] scores = model.newScores();
        String[] features = new String[tokens.length];
        for (int i = 0; i < tokens.length; i++) {
            int[] candidates = candidates(categories.tags().name(chosen[i]));
            if (candidates.length > 1) {
                model.score(context.featuresOf(i), scores);
            }
            int best = tagset.best(candidates, scores, -1);
            features[i] = best < 0 ? categories.feats(chosen[i]) : tagset.feats(best);
        }
        return features;
    }

    /** A sentence, with the dependents that show each word's agreement. */
    private static final class Context {
        private final Conjunctions f = new Conjunctions();
        private final Token[] tokens;
        private final List<Word> words;
        private final int[] subjects;
        private final int[] determiners;
        private final int[] auxiliaries;
        private final int[] adjectives;

        Context(Token[] tokens, List<Word> words) {
            this.tokens = tokens;
            this.words = words;
            subjects = dependents("nsubj", "expl:subj");
            determiners = dependents("det", "nummod");
            auxiliaries = dependents("aux", "cop");
            adjectives = dependents("amod", "acl");
        }

        /** For each word, its last dependent that has one of two relations, or -1. */
        private int[] dependents(String relation, String other) {
            int[] dependents = new int[tokens.length];
            Arrays.fill(dependents, -1);
            for (int i = 0; i < tokens.length; i++) {
                Word word = words.get(i);
                if (word.head() >= 0
                        && (word.deprel().startsWith(relation) || word.deprel().equals(other))) {
                    dependents[word.head()] = i;
                }
            }
            return dependents;
        }

        Conjunctions featuresOf(int i) {
            Token word = tokens[i];
            int head = words.get(i).head();
            int relation = words.get(i).deprel().hashCode();
            Token governor = Token.at(tokens, head);
            Token subject = Token.at(tokens, subjects[i] >= 0 || head < 0 ? subjects[i] : subjects[head]);
            Token before = Token.at(tokens, i - 1);
            Token after = Token.at(tokens, i + 1);
            f.start(words.get(i).upos().hashCode()).add(0).add(word.word()).add(word.word(), word.shape());
            f.add(word.suffix(1)).add(word.suffix(2)).add(word.ending()).add(word.suffix(4));
            f.add(word.stem()).add(word.shape(), word.suffix(1)).add(relation).add(word.word(), relation);
            f.add(before.word()).add(before.suffix(2)).add(after.word()).add(word.word(), after.word());
            f.add(governor.word()).add(governor.suffix(2), relation);
            f.add(subject.word()).add(subject.suffix(1), subject.knownTags()).add(subjects[i] < 0 ? 0 : 1, relation);
            f.add(Token.at(tokens, determiners[i]).word());
            f.add(Token.at(tokens, head < 0 ? -1 : determiners[head]).word(), relation);
            return f.add(Token.at(tokens, auxiliaries[i]).word())
                    .add(Token.at(tokens, adjectives[i]).suffix(2));
        }
    }

    public void write(ByteWriter out) {
        model.write(out.strings(tagset.tags().names()));
    }

    public static MorphologyTagger read(ByteReader in) {
        Tagset tagset = new Tagset(new ClassLabels(in.strings()));
        return new MorphologyTagger(tagset, Classifier.read(in, tagset.classes()));
    }
}
