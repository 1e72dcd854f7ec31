package org.arpent.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.progress.Interruption;

/**
 * Shows sentences to the grammar in the shape that it learned from, and carries the result back to the words as they
 * were given. Empty nodes are left out, fused words such as "du" are split, and an overlong sentence is cut up.
 */
record Analyser(Vocabulary vocabulary, Segmenter segmenter, Grammar grammar) {
    /** The relation of a later piece of an overlong sentence to the first. */
    private static final String LOOSE = "parataxis";

    /** How many sentences the grammar reads together. */
    private static final int BATCH = 500;

    /**
     * Words of a sentence, and what the grammar is shown of them.
     *
     * @param owners for each word shown, the word that it is a part of; empty if none was split
     */
    private record Cut(List<Word> words, Grammar.Piece shown, List<Integer> owners) {}

    /**
     * Fills the layers that sentences lack.
     *
     * @param mayBeFused whether they come from a source that may leave contractions whole
     */
    List<Sentence> analyse(List<Sentence> sentences, boolean needsFeatures, boolean mayBeFused) {
        List<Sentence> results = new ArrayList<>();
        for (int from = 0; from < sentences.size(); from += BATCH) {
            List<Sentence> batch = sentences.subList(from, Math.min(sentences.size(), from + BATCH));
            results.addAll(analyseTogether(batch, needsFeatures, mayBeFused));
        }
        return results;
    }

    private List<Sentence> analyseTogether(List<Sentence> sentences, boolean needsFeatures, boolean mayBeFused) {
        List<List<Cut>> cuts = sentences.stream()
                .map(sentence -> cut(sentence, needsFeatures, mayBeFused))
                .toList();
        List<Grammar.Piece> pieces =
                cuts.stream().flatMap(List::stream).map(Cut::shown).toList();
        Iterator<List<Word>> analyses = grammar.analyse(pieces, needsFeatures).iterator();
        List<Sentence> results = new ArrayList<>();
        for (int i = 0; i < sentences.size(); i++) {
            Sentence sentence = sentences.get(i);
            boolean newTree = !sentence.isParsed() && grammar.parser().isTrained();
            results.add(
                    cuts.get(i).isEmpty()
                            ? sentence
                            : restore(sentence, join(cuts.get(i), analyses, needsFeatures), newTree));
        }
        return results;
    }

    /** What to analyse of a sentence: nothing, if it lacks nothing. */
    private List<Cut> cut(Sentence sentence, boolean needsFeatures, boolean mayBeFused) {
        List<Word> overt = Treebank.overt(sentence);
        boolean needsTree = !sentence.isParsed();
        boolean hasTags = overt.stream()
                .noneMatch(word -> word.upos().isEmpty() || word.lemma().isEmpty());
        if (overt.isEmpty() || (hasTags && !needsTree && !needsFeatures)) {
            return List.of();
        }
        Token[] tokens = Token.of(Treebank.forms(overt), vocabulary);
        if (!needsTree) {
            return List.of(new Cut(overt, new Grammar.Piece(overt, tokens, false), List.of()));
        }
        List<Cut> cuts = new ArrayList<>();
        int from = 0;
        for (int end : segmenter.pieces(overt, tokens)) {
            Interruption.check();
            // A partial tree is of no use to the parser, and its heads would point outside the piece.
            List<Word> words = overt.subList(from, end).stream()
                    .map(word -> word.head() == Word.UNATTACHED ? word : word.withDependency(Word.UNATTACHED, ""))
                    .toList();
            Cut whole =
                    new Cut(words, new Grammar.Piece(words, Arrays.copyOfRange(tokens, from, end), true), List.of());
            cuts.add(mayBeFused ? splitFused(whole) : whole);
            from = end;
        }
        return cuts;
    }

    private Cut splitFused(Cut whole) {
        List<Word> words = whole.words();
        List<Word> parts = new ArrayList<>();
        List<Integer> owners = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            for (Word part : segmenter
                    .contractions()
                    .splitFused(words.get(i), whole.shown().tokens(), i)) {
                parts.add(part);
                owners.add(i);
            }
        }
        return parts.size() == words.size()
                ? whole
                : new Cut(words, new Grammar.Piece(parts, Token.of(Treebank.forms(parts), vocabulary), true), owners);
    }

    /** One tree from the next analyses, one for each cut. */
    private static List<Word> join(List<Cut> cuts, Iterator<List<Word>> analyses, boolean needsFeatures) {
        List<Word> joined = new ArrayList<>();
        int root = Word.ROOT;
        for (Cut cut : cuts) {
            int from = joined.size();
            List<Word> analysed = analyses.next();
            for (Word word : cut.owners().isEmpty() ? analysed : fuse(cut, analysed, needsFeatures)) {
                if (word.head() == Word.ROOT && root == Word.ROOT) {
                    root = joined.size();
                    joined.add(word);
                } else if (word.head() == Word.ROOT) {
                    joined.add(word.withDependency(root, LOOSE));
                } else {
                    joined.add(word.head() < 0 ? word : word.withDependency(from + word.head(), word.deprel()));
                }
            }
        }
        return joined;
    }

    private static List<Word> fuse(Cut cut, List<Word> parts, boolean needsFeatures) {
        List<Word> fused = new ArrayList<>();
        for (int from = 0, to; from < parts.size(); from = to) {
            to = cut.owners().lastIndexOf(fused.size()) + 1;
            Word word = fuse(cut.words().get(fused.size()), parts, from, to, needsFeatures);
            fused.add(word.head() < 0 ? word : word.withDependency(cut.owners().get(word.head()), word.deprel()));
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
