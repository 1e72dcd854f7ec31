package org.arpent.analysis.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.parse.Parser;
import org.arpent.analysis.syntax.parse.ParserTrainer;
import org.arpent.analysis.syntax.tag.Lemmatiser;
import org.arpent.analysis.syntax.tag.MorphologyTagger;
import org.arpent.analysis.syntax.tag.Tagger;
import org.arpent.analysis.syntax.tag.Tagging;
import org.arpent.analysis.syntax.tag.Tagset;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.analysis.syntax.token.TrainingSentence;
import org.arpent.analysis.syntax.token.Treebank;
import org.arpent.document.Word;
import org.arpent.support.progress.Interruption;

/** The tagger, parser, morphology tagger and lemmatiser, which analyse a sentence in that order. */
record SyntaxModels(Tagger tagger, Parser parser, MorphologyTagger morphology, Lemmatiser lemmatiser) {
    /** How many steps training reports, when the parser makes so many passes. */
    static int steps(int epochs) {
        return Treebank.FOLDS + epochs;
    }

    /** Learns all the models, and runs {@code onStep} after each step. */
    static SyntaxModels train(List<TrainingSentence> examples, int epochs, long seed, Runnable onStep) {
        Tagset categories = Tagger.categories(examples);
        List<Tagging> taggings = heldOutTaggings(examples, categories, seed, onStep);
        // Each learner has its own weights and its own random numbers, so the threads' timing changes nothing.
        CompletableFuture<Tagger> tagger =
                CompletableFuture.supplyAsync(() -> Tagger.train(examples, categories, seed));
        CompletableFuture<MorphologyTagger> morphology =
                tagger.thenApply(done -> MorphologyTagger.train(examples, seed));
        CompletableFuture<Lemmatiser> lemmatiser = morphology.thenApply(done -> Lemmatiser.train(examples, seed));
        Parser parser = ParserTrainer.train(examples, taggings, categories, epochs, seed, onStep);
        return new SyntaxModels(tagger.join(), parser, morphology.join(), lemmatiser.join());
    }

    /** Each example as tagged by a tagger that has not seen its fold: the parser must learn to live with errors. */
    private static List<Tagging> heldOutTaggings(
            List<TrainingSentence> examples, Tagset categories, long seed, Runnable onStep) {
        List<Tagger> taggers = IntStream.range(0, Treebank.FOLDS)
                .parallel()
                .mapToObj(fold -> {
                    List<TrainingSentence> others = examples.stream()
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

    /** A sentence, or a part of an overlong one. Heads are indices in its words. */
    record Piece(List<Word> words, Token[] tokens, boolean needsTree) {}

    /** A piece's words so far, with their categories. */
    private record PartialAnalysis(Token[] tokens, List<Word> words, int[] categories) {}

    /** Fills what the words lack. Each model reads all the pieces in turn, so that its weights stay in the cache. */
    List<List<Word>> analyse(List<Piece> pieces, boolean needsFeatures) {
        List<Tagging> taggings = pieces.stream()
                .map(piece -> tagger.tag(piece.tokens(), piece.words()))
                .toList();
        List<PartialAnalysis> drafts = IntStream.range(0, pieces.size())
                .mapToObj(i -> parse(pieces.get(i), taggings.get(i)))
                .toList();
        if (needsFeatures) {
            drafts.forEach(this::addFeatures);
        }
        drafts.forEach(this::addLemmas);
        return drafts.stream().map(PartialAnalysis::words).toList();
    }

    private PartialAnalysis parse(Piece piece, Tagging tagging) {
        Interruption.check();
        List<Word> words = new ArrayList<>(piece.words());
        int[] categories = tagging.best();
        if (piece.needsTree() && parser.isTrained()) {
            Parser.ParsedSentence tree = parser.parse(piece.tokens(), tagging);
            categories = tree.categories();
            for (int i = 0; i < words.size(); i++) {
                words.set(i, words.get(i).withDependency(tree.heads()[i], tree.relations()[i]));
            }
        }
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            String upos = word.upos().isEmpty() ? tagger.categories().upos(categories[i]) : word.upos();
            words.set(i, word.withMorphology(word.lemma(), upos, word.xpos(), word.feats()));
        }
        return new PartialAnalysis(piece.tokens(), words, categories);
    }

    private void addLemmas(PartialAnalysis draft) {
        List<Word> words = draft.words();
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            if (word.lemma().isEmpty()) {
                String lemma = lemmatiser.lemma(draft.tokens()[i], word.upos(), word.feats());
                words.set(i, word.withMorphology(lemma, word.upos(), word.xpos(), word.feats()));
            }
        }
    }

    private void addFeatures(PartialAnalysis draft) {
        List<Word> words = draft.words();
        String[] features = morphology.features(draft.tokens(), words, tagger.categories(), draft.categories());
        for (int i = 0; i < features.length; i++) {
            Word word = words.get(i);
            words.set(i, word.withMorphology(word.lemma(), word.upos(), word.xpos(), features[i]));
        }
    }
}
