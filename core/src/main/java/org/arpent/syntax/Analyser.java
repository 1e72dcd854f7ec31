package org.arpent.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.learn.Interruption;

/**
 * Shows a sentence to the grammar in the shape that it learned from, and carries the result back to the words as they
 * were given. Empty nodes are left out, fused words such as "du" are split, and an overlong sentence is cut up.
 */
record Analyser(Vocabulary vocabulary, Segmenter segmenter, Grammar grammar) {
    /** The relation of a later piece of an overlong sentence to the first. */
    private static final String LOOSE = "parataxis";

    /**
     * Fills the layers that a sentence lacks.
     *
     * @param mayBeFused whether it comes from a source that may leave contractions whole
     */
    Sentence analyse(Sentence sentence, boolean needsFeatures, boolean mayBeFused) {
        List<Word> overt = Treebank.overt(sentence);
        boolean needsTree = !sentence.isParsed();
        boolean hasTags = overt.stream()
                .noneMatch(word -> word.upos().isEmpty() || word.lemma().isEmpty());
        if (overt.isEmpty() || (hasTags && !needsTree && !needsFeatures)) {
            return sentence;
        }
        Token[] tokens = Token.of(Treebank.forms(overt), vocabulary);
        if (!needsTree) {
            return restore(sentence, grammar.analyse(overt, tokens, false, needsFeatures), false);
        }
        List<Word> analysed = new ArrayList<>();
        int root = Word.ROOT;
        for (int end : segmenter.pieces(overt, tokens)) {
            Interruption.check();
            int from = analysed.size();
            // A partial tree is of no use to the parser, and its heads would point outside the piece.
            List<Word> piece = overt.subList(from, end).stream()
                    .map(word -> word.head() == Word.UNATTACHED ? word : word.withDependency(Word.UNATTACHED, ""))
                    .toList();
            Token[] own = Arrays.copyOfRange(tokens, from, end);
            for (Word word : mayBeFused
                    ? analyseFused(piece, own, needsFeatures)
                    : grammar.analyse(piece, own, true, needsFeatures)) {
                if (word.head() == Word.ROOT && root == Word.ROOT) {
                    root = analysed.size();
                    analysed.add(word);
                } else if (word.head() == Word.ROOT) {
                    analysed.add(word.withDependency(root, LOOSE));
                } else {
                    analysed.add(word.head() < 0 ? word : word.withDependency(from + word.head(), word.deprel()));
                }
            }
        }
        return restore(sentence, analysed, grammar.parser().isTrained());
    }

    private List<Word> analyseFused(List<Word> words, Token[] tokens, boolean needsFeatures) {
        List<Word> parts = new ArrayList<>();
        List<Integer> owners = new ArrayList<>();
        for (int i = 0; i < tokens.length; i++) {
            for (Word part : segmenter.contractions().splitFused(words.get(i), tokens, i)) {
                parts.add(part);
                owners.add(i);
            }
        }
        if (parts.size() == words.size()) {
            return grammar.analyse(words, tokens, true, needsFeatures);
        }
        List<Word> analysed = grammar.analyse(parts, Token.of(Treebank.forms(parts), vocabulary), true, needsFeatures);
        List<Word> fused = new ArrayList<>();
        for (int from = 0, to; from < parts.size(); from = to) {
            to = owners.lastIndexOf(fused.size()) + 1;
            Word word = fuse(words.get(fused.size()), analysed, from, to, needsFeatures);
            fused.add(word.head() < 0 ? word : word.withDependency(owners.get(word.head()), word.deprel()));
        }
        return fused;
    }

    /** A word takes the analysis of its part that is nearest the root, and the features of its last part. */
    private static Word fuse(Word given, List<Word> parts, int from, int to, boolean needsFeatures) {
        int top = from;
        for (int i = from + 1; i < to; i++) {
            top = depth(parts, i) < depth(parts, top) ? i : top;
        }
        Word part = parts.get(top);
        return given.withMorphology(
                        given.lemma().isEmpty() ? part.lemma() : given.lemma(),
                        given.upos().isEmpty() ? part.upos() : given.upos(),
                        given.xpos(),
                        needsFeatures ? parts.get(to - 1).feats() : given.feats())
                .withDependency(part.head(), part.deprel());
    }

    private static int depth(List<Word> words, int index) {
        int depth = 0;
        for (int at = index; at >= 0; at = words.get(at).head()) {
            depth++;
        }
        return depth;
    }

    /** Puts the analysed words back among the empty nodes. */
    private static Sentence restore(Sentence sentence, List<Word> analysed, boolean newTree) {
        List<Word> words = new ArrayList<>(sentence.words());
        int[] positions = IntStream.range(0, words.size())
                .filter(i -> !words.get(i).empty())
                .toArray();
        for (int i = 0; i < positions.length; i++) {
            Word word = analysed.get(i);
            Word given = words.get(positions[i]);
            words.set(
                    positions[i],
                    newTree
                            ? word.withDependency(word.head() < 0 ? word.head() : positions[word.head()], word.deprel())
                            : word.withDependency(given.head(), given.deprel()));
        }
        return sentence.withWords(words);
    }
}
