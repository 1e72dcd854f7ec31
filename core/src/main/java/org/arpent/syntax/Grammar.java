package org.arpent.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.arpent.document.Word;

/** The models that analyse the words of one sentence, in the order in which they run. */
record Grammar(Tagger tagger, Parser parser, Morphology morphology, Lemmatiser lemmatiser) {
    /** How many steps training reports, when the parser makes so many passes. */
    static int steps(int epochs) {
        return Treebank.FOLDS + epochs;
    }

    /** Learns all the models, and runs {@code onStep} after each step. */
    static Grammar train(List<Example> examples, int epochs, long seed, Runnable onStep) {
        Tagset categories = Tagger.categories(examples);
        List<Tagging> taggings = heldOutTaggings(examples, categories, seed, onStep);
        // Each learner has its own weights and its own random numbers, so the threads' timing changes nothing.
        CompletableFuture<Tagger> tagger =
                CompletableFuture.supplyAsync(() -> Tagger.train(examples, categories, seed));
        CompletableFuture<Morphology> morphology = tagger.thenApply(done -> Morphology.train(examples, seed));
        CompletableFuture<Lemmatiser> lemmatiser = morphology.thenApply(done -> Lemmatiser.train(examples, seed));
        Parser parser = ParserTrainer.train(examples, taggings, categories, epochs, seed, onStep);
        return new Grammar(tagger.join(), parser, morphology.join(), lemmatiser.join());
    }

    /** Each example as tagged by a tagger that has not seen its fold: the parser must learn to live with errors. */
    private static List<Tagging> heldOutTaggings(
            List<Example> examples, Tagset categories, long seed, Runnable onStep) {
        List<Tagger> taggers = IntStream.range(0, Treebank.FOLDS)
                .parallel()
                .mapToObj(fold -> {
                    List<Example> others = examples.stream()
                            .filter(other -> other.fold() != fold)
                            .toList();
                    Tagger tagger = Tagger.train(others, categories, seed);
                    onStep.run();
                    return tagger;
                })
                .toList();
        return examples.parallelStream()
                .map(example -> taggers.get(example.fold())
                        .tag(
                                example.tokens(),
                                example.words().stream()
                                        .map(Word::withoutSyntax)
                                        .toList()))
                .toList();
    }

    /** Fills what the words lack. Their heads are indices in this list. */
    List<Word> analyse(List<Word> given, Token[] tokens, boolean needsTree, boolean needsFeatures) {
        Tagging tagging = tagger.tag(tokens, given);
        List<Word> words = new ArrayList<>(given);
        int[] chosen = tagging.best();
        if (needsTree && parser.isTrained()) {
            Parser.Tree tree = parser.parse(tokens, tagging);
            chosen = tree.categories();
            for (int i = 0; i < tokens.length; i++) {
                words.set(i, words.get(i).withDependency(tree.heads()[i], tree.relations()[i]));
            }
        }
        String[] categories = new String[tokens.length];
        for (int i = 0; i < tokens.length; i++) {
            categories[i] = tagger.categories().tags().name(chosen[i]);
            Word word = words.get(i);
            String upos = word.upos().isEmpty() ? Tagset.upos(categories[i]).intern() : word.upos();
            words.set(i, word.withMorphology(word.lemma(), upos, word.xpos(), word.feats()));
        }
        if (needsFeatures) {
            String[] features = morphology.features(tokens, words, categories);
            for (int i = 0; i < tokens.length; i++) {
                Word word = words.get(i);
                words.set(i, word.withMorphology(word.lemma(), word.upos(), word.xpos(), features[i]));
            }
        }
        String[] lemmas = lemmatiser.lemmas(tokens, words);
        for (int i = 0; i < tokens.length; i++) {
            Word word = words.get(i);
            if (word.lemma().isEmpty()) {
                words.set(i, word.withMorphology(lemmas[i], word.upos(), word.xpos(), word.feats()));
            }
        }
        return words;
    }
}
