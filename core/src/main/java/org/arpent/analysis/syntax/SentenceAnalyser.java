package org.arpent.analysis.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.analysis.syntax.segment.Segmenter;
import org.arpent.analysis.syntax.token.TagDictionary;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.analysis.syntax.token.Treebank;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.support.parallel.Helpers;
import org.arpent.support.progress.Interruption;

/**
 * Prepares sentences for the {@link SyntaxModels}, and copies the analysis back onto the words as they were given. The
 * models see what they were trained on: no empty nodes, contractions such as French "du" split into their words, and
 * overlong sentences cut into chunks.
 */
record SentenceAnalyser(TagDictionary dictionary, Segmenter segmenter, SyntaxModels models) {
    /** The relation of a later piece of an overlong sentence to the first. */
    private static final String JOINING_RELATION = "parataxis";

    /** How many sentences one thread analyses together. */
    private static final int PART = 300;

    /**
     * Consecutive words of a sentence, and the models' input for them.
     *
     * @param owners for each word of the input, the index of the given word that it comes from; empty if none was split
     */
    private record Chunk(List<Word> words, SyntaxModels.Piece input, List<Integer> owners) {}

    /**
     * Fills the layers that sentences lack.
     *
     * @param mayBeFused whether they come from a source that may leave contractions whole
     */
    List<Sentence> analyse(List<Sentence> sentences, boolean needsFeatures, boolean mayBeFused) {
        return Helpers.joined(
                sentences.size(), PART, part -> analyseTogether(part.of(sentences), needsFeatures, mayBeFused));
    }

    private List<Sentence> analyseTogether(List<Sentence> sentences, boolean needsFeatures, boolean mayBeFused) {
        List<List<Chunk>> chunks = sentences.stream()
                .map(sentence -> chunk(sentence, needsFeatures, mayBeFused))
                .toList();
        List<SyntaxModels.Piece> pieces =
                chunks.stream().flatMap(List::stream).map(Chunk::input).toList();
        Iterator<List<Word>> analyses = models.analyse(pieces, needsFeatures).iterator();
        List<Sentence> results = new ArrayList<>();
        for (int i = 0; i < sentences.size(); i++) {
            Sentence sentence = sentences.get(i);
            boolean newTree = !sentence.isParsed() && models.parser().isTrained();
            results.add(
                    chunks.get(i).isEmpty()
                            ? sentence
                            : restore(sentence, join(chunks.get(i), analyses, needsFeatures), newTree));
        }
        return results;
    }

    /** The chunks of a sentence to analyse; none if it already has every layer. */
    private List<Chunk> chunk(Sentence sentence, boolean needsFeatures, boolean mayBeFused) {
        List<Word> overt = Treebank.overt(sentence);
        boolean needsTree = !sentence.isParsed();
        if (overt.isEmpty() || (!needsTree && !needsFeatures && hasTags(overt))) {
            return List.of();
        }
        Token[] tokens = dictionary.tokens(Treebank.forms(overt));
        if (!needsTree) {
            return List.of(new Chunk(overt, new SyntaxModels.Piece(overt, tokens, false), List.of()));
        }
        List<Chunk> chunks = new ArrayList<>();
        int from = 0;
        for (int end : segmenter.pieces(overt, tokens)) {
            Interruption.check();
            List<Word> words = unattached(overt.subList(from, end));
            Chunk whole = new Chunk(
                    words, new SyntaxModels.Piece(words, Arrays.copyOfRange(tokens, from, end), true), List.of());
            chunks.add(mayBeFused ? splitFused(whole) : whole);
            from = end;
        }
        return chunks;
    }

    private static boolean hasTags(List<Word> words) {
        return words.stream()
                .noneMatch(word -> word.upos().isEmpty() || word.lemma().isEmpty());
    }

    /** A partial tree is of no use to the parser, and its heads would point outside the piece. */
    private static List<Word> unattached(List<Word> words) {
        List<Word> bare = new ArrayList<>(words.size());
        for (Word word : words) {
            bare.add(word.head() == Word.UNATTACHED ? word : word.withDependency(Word.UNATTACHED, ""));
        }
        return bare;
    }

    private Chunk splitFused(Chunk whole) {
        List<Word> words = whole.words();
        List<Word> parts = new ArrayList<>();
        List<Integer> owners = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            for (Word part : segmenter
                    .contractions()
                    .splitFused(words.get(i), whole.input().tokens(), i)) {
                parts.add(part);
                owners.add(i);
            }
        }
        return parts.size() == words.size()
                ? whole
                : new Chunk(
                        words, new SyntaxModels.Piece(parts, dictionary.tokens(Treebank.forms(parts)), true), owners);
    }

    /** One tree from the next analyses, one for each cut. */
    private static List<Word> join(List<Chunk> chunks, Iterator<List<Word>> analyses, boolean needsFeatures) {
        List<Word> joined = new ArrayList<>();
        int root = Word.ROOT;
        for (Chunk chunk : chunks) {
            int from = joined.size();
            List<Word> analysed = analyses.next();
            for (Word word : chunk.owners().isEmpty() ? analysed : fuse(chunk, analysed, needsFeatures)) {
                if (word.head() == Word.ROOT && root == Word.ROOT) {
                    root = joined.size();
                    joined.add(word);
                } else if (word.head() == Word.ROOT) {
                    joined.add(word.withDependency(root, JOINING_RELATION));
                } else {
                    joined.add(word.head() < 0 ? word : word.withDependency(from + word.head(), word.deprel()));
                }
            }
        }
        return joined;
    }

    private static List<Word> fuse(Chunk chunk, List<Word> parts, boolean needsFeatures) {
        List<Word> fused = new ArrayList<>();
        for (int from = 0, to; from < parts.size(); from = to) {
            to = chunk.owners().lastIndexOf(fused.size()) + 1;
            Word word = fuse(chunk.words().get(fused.size()), parts, from, to, needsFeatures);
            fused.add(
                    word.head() < 0 ? word : word.withDependency(chunk.owners().get(word.head()), word.deprel()));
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
        if (newTree && analysed.size() == sentence.words().size()) {
            return sentence.withWords(analysed);
        }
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
