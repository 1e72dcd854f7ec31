package org.arpent.analysis.syntax.tag;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.token.ClassLabels;
import org.arpent.analysis.syntax.token.Forms;
import org.arpent.analysis.syntax.token.TagDictionary;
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
 * A greedy left-to-right perceptron tagger. It gives each word a {@linkplain Tagset#category category}: its universal
 * part of speech, plus the few features that matter to the parser.
 */
public final class Tagger {
    private static final int EPOCHS = 6;
    private static final int MARGIN = 40;
    private static final int DROPOUT = 20;

    /** A runner-up that is less far behind than this goes to the parser. */
    private static final int CLOSE_CALL = 48;

    /** A word is unambiguous if it has one category this often, and any other at most once in 200 times. */
    private static final int MIN_UNAMBIGUOUS_COUNT = 40;

    private record Tagged(Token[] tokens, int[] truth) {}

    private final Tagset categories;
    private final Classifier model;

    /** The category of each common unambiguous word. These are nearly half of a text, and skip the classifier. */
    private final Map<String, Integer> unambiguous;

    private final int[] all;
    private final Map<String, int[]> byUpos;

    private Tagger(Tagset categories, Map<String, Integer> unambiguous, Classifier model) {
        this.unambiguous = unambiguous;
        this.categories = categories;
        this.model = model;
        this.all = IntStream.range(0, categories.tags().size()).toArray();
        this.byUpos = categories.tags().groupBy(Tagset::upos);
    }

    /** The categories of the tagged examples or, if there are none, the empty category alone. */
    public static Tagset categories(List<TrainingSentence> examples) {
        ClassLabels tags = ClassLabels.of(examples.stream()
                .filter(TrainingSentence::isTagged)
                .flatMap(example -> example.words().stream().map(Tagset::tag))
                .map(Tagset::category));
        return new Tagset(tags.size() > 0 ? tags : new ClassLabels(List.of("")));
    }

    /** The right category of each word, or -1 where it is not known. */
    public static int[] truth(TrainingSentence example, Tagset categories) {
        return example.words().stream()
                .mapToInt(word -> categories.tags().id(Tagset.category(Tagset.tag(word))))
                .toArray();
    }

    public static Tagger train(List<TrainingSentence> examples, Tagset categories, long seed) {
        List<Tagged> sentences = examples.stream()
                .filter(TrainingSentence::isTagged)
                .map(example -> new Tagged(example.tokens(), truth(example, categories)))
                .toList();
        Perceptron learner = new Perceptron(categories.classes());
        Tagger tagger = new Tagger(categories, unambiguous(sentences), learner.current());
        Random random = new Random(seed);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            for (Tagged sentence : Perceptron.shuffled(sentences, random)) {
                tagger.learn(sentence.tokens(), sentence.truth(), learner, random);
            }
        }
        return new Tagger(categories, tagger.unambiguous, learner.average(Treebank.pruning(examples)));
    }

    private static Map<String, Integer> unambiguous(List<Tagged> sentences) {
        Map<String, Map<Integer, Integer>> counts = new HashMap<>();
        for (Tagged sentence : sentences) {
            for (int i = 0; i < sentence.tokens().length; i++) {
                counts.computeIfAbsent(sentence.tokens()[i].plain(), form -> new HashMap<>())
                        .merge(sentence.truth()[i], 1, Integer::sum);
            }
        }
        Map<String, Integer> unambiguous = new HashMap<>();
        counts.forEach((form, byCategory) -> {
            int total = byCategory.values().stream().mapToInt(count -> count).sum();
            byCategory.forEach((category, count) -> {
                if (category >= 0 && count >= MIN_UNAMBIGUOUS_COUNT && 200 * (total - count) <= total) {
                    unambiguous.put(form, category);
                }
            });
        });
        return unambiguous;
    }

    private void learn(Token[] tokens, int[] truth, Perceptron learner, Random random) {
        Conjunctions features = new Conjunctions();
        int[] scores = model.newScores();
        int[] chosen = new int[tokens.length];
        for (int i = 0; i < tokens.length; i++) {
            chosen[i] = unambiguous.getOrDefault(tokens[i].plain(), -1);
            if (chosen[i] >= 0) {
                continue;
            }
            model.score(featuresOf(tokens, i, chosen, features).dropOut(DROPOUT, random), scores);
            chosen[i] = categories.best(all, scores, -1);
            if (truth[i] >= 0) {
                categories.update(learner, features, all, scores, truth[i], MARGIN);
            }
        }
    }

    public Tagset categories() {
        return categories;
    }

    /** Tags a sentence, within the tags that its words already have. */
    public Tagging tag(Token[] tokens, List<Word> given) {
        Conjunctions features = new Conjunctions();
        int[] scores = model.newScores();
        int[] best = new int[tokens.length];
        int[] second = new int[tokens.length];
        int[] lead = new int[tokens.length];
        Arrays.fill(second, -1);
        for (int i = 0; i < tokens.length; i++) {
            int[] candidates = candidates(given.get(i));
            best[i] = given.get(i).upos().isEmpty() ? unambiguous.getOrDefault(tokens[i].plain(), -1) : -1;
            if (best[i] >= 0) {
                continue;
            }
            model.score(featuresOf(tokens, i, best, features), scores);
            best[i] = categories.best(candidates, scores, -1);
            int rival = categories.best(candidates, scores, best[i]);
            if (rival >= 0) {
                lead[i] = categories.score(best[i], scores) - categories.score(rival, scores);
                second[i] = lead[i] < CLOSE_CALL ? rival : -1;
            }
        }
        return new Tagging(best, second, lead);
    }

    private int[] candidates(Word word) {
        int exact = word.feats().isEmpty() ? -1 : categories.tags().id(Tagset.category(Tagset.tag(word)));
        return exact >= 0 ? new int[] {exact} : byUpos.getOrDefault(word.upos(), all);
    }

    private static Conjunctions featuresOf(Token[] tokens, int i, int[] chosen, Conjunctions f) {
        Token word = tokens[i];
        Token before = Token.at(tokens, i - 1);
        Token after = Token.at(tokens, i + 1);
        Token further = Token.at(tokens, i + 2);
        int last = i > 0 ? chosen[i - 1] : -1;
        int earlier = i > 1 ? chosen[i - 2] : -1;
        int next = TagDictionary.commonest(after.knownTags());
        int nextButOne = TagDictionary.commonest(further.knownTags());
        int opening = i == 0 || (i == 1 && !Forms.startsAlphanumeric(before.plain())) ? 1 : 0;
        f.start(0)
                .add(word.word())
                .add(word.knownTags())
                .add(word.shape(), opening)
                .add(word.word(), word.shape(), opening);
        f.add(word.knownTags(), word.shape(), opening).add(before.shape(), word.shape(), after.shape());
        f.add(word.suffix(1))
                .add(word.suffix(2))
                .add(word.ending())
                .add(word.suffix(4))
                .add(word.suffix(5));
        f.add(word.prefix(2)).add(word.prefix(3)).add(word.stem()).add(word.suffix(2), word.shape(), word.knownTags());
        f.add(last)
                .add(last, earlier)
                .add(last, word.word())
                .add(last, word.knownTags())
                .add(last, word.suffix(2));
        f.add(before.word())
                .add(before.ending())
                .add(before.word(), word.word())
                .add(before.word(), word.knownTags());
        f.add(Token.at(tokens, i - 2).word()).add(Token.at(tokens, i - 2).word(), last);
        f.add(after.word()).add(after.ending()).add(after.knownTags()).add(word.word(), after.word());
        f.add(word.word(), next).add(word.knownTags(), after.word()).add(last, word.knownTags(), next);
        f.add(further.word()).add(next, nextButOne).add(word.word(), next, nextButOne);
        return f.add(word.suffix(2), next, after.suffix(1));
    }

    public void write(ByteWriter out) {
        Map<String, Integer> sorted = new TreeMap<>(unambiguous);
        out.strings(categories.tags().names()).strings(List.copyOf(sorted.keySet()));
        sorted.values().forEach(out::number);
        model.write(out);
    }

    public static Tagger read(ByteReader in) {
        Tagset categories = new Tagset(new ClassLabels(in.strings()));
        ByteReader.require(categories.tags().size() > 0, "no tags");
        Map<String, Integer> unambiguous = new HashMap<>();
        for (String form : in.strings()) {
            int category = in.number();
            ByteReader.require(category < categories.tags().size(), "unknown tag");
            unambiguous.put(form, category);
        }
        return new Tagger(categories, unambiguous, Classifier.read(in, categories.classes()));
    }
}
