package org.arpent.analysis.syntax.segment;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.arpent.analysis.syntax.token.TagDictionary;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.analysis.syntax.token.TrainingSentence;
import org.arpent.analysis.syntax.token.Treebank;
import org.arpent.document.Document;
import org.arpent.document.MultiwordToken;
import org.arpent.document.Sentence;
import org.arpent.document.Word;

/** Learns tokens, contractions and sentence ends from where a treebank's words lie in its text. */
public final class SegmenterTrainer {
    private static final int RUN = 100;

    /** Some consecutive sentences, as tokens. */
    private record Passage(String text, List<CharRange> ranges, List<Contractions.SplitToken> tokens, BitSet starts) {}

    private SegmenterTrainer() {}

    public static Segmenter train(
            List<Document> documents, List<TrainingSentence> examples, TagDictionary dictionary, long seed) {
        // The spacing of a corpus with no parts of speech is often a converter's guess.
        List<Document> tagged = documents.stream()
                .filter(each ->
                        each.words().stream().anyMatch(word -> !word.upos().isEmpty()))
                .toList();
        List<Passage> passages = new ArrayList<>();
        for (Document document : tagged.isEmpty() ? documents : tagged) {
            List<Sentence> sentences = document.sentences();
            for (int from = 0; from < sentences.size(); from += RUN) {
                passages.add(passage(document.text(), sentences.subList(from, Math.min(sentences.size(), from + RUN))));
            }
        }
        passages.removeIf(passage -> passage.ranges().isEmpty());
        Map<String, List<String>> rules = Contractions.rules(
                passages.stream().flatMap(passage -> passage.tokens().stream()).toList());
        List<BoundaryClassifier.Example> boundaries = new ArrayList<>();
        List<BoundaryClassifier.Example> contractions = new ArrayList<>();
        List<BoundaryClassifier.Example> ends = new ArrayList<>();
        for (int fold = 0; fold < Treebank.FOLDS; fold++) {
            // Each run of passages is seen with the vocabulary of the other runs, as new text will be.
            TagDictionary others = Treebank.dictionary(withoutRun(examples, fold));
            for (Passage passage : passages.subList(bound(passages, fold), bound(passages, fold + 1))) {
                List<String> forms = passage.tokens().stream()
                        .map(Contractions.SplitToken::form)
                        .toList();
                Token[] tokens = others.tokens(forms);
                List<BoundaryClassifier.Example> cuts = Tokeniser.examples(passage.text(), passage.ranges(), others);
                // A text with a space after every token, or with no sentence breaks, would teach never to cut.
                if (cuts.stream().anyMatch(BoundaryClassifier.Example::truth)) {
                    boundaries.addAll(cuts);
                }
                if (tokens.length <= SentenceSplitter.LONGEST * passage.starts().cardinality()) {
                    ends.addAll(SentenceSplitter.examples(passage.ranges(), tokens, passage.starts()));
                }
                contractions.addAll(Contractions.examples(rules, passage.tokens(), tokens));
            }
        }
        return new Segmenter(
                new Tokeniser(BoundaryClassifier.train(boundaries, seed), dictionary),
                new Contractions(rules, BoundaryClassifier.train(contractions, seed)),
                new SentenceSplitter(BoundaryClassifier.train(ends, seed)));
    }

    private static int bound(List<?> items, int fold) {
        return items.size() * fold / Treebank.FOLDS;
    }

    private static List<TrainingSentence> withoutRun(List<TrainingSentence> examples, int fold) {
        List<TrainingSentence> others = new ArrayList<>(examples);
        others.subList(bound(examples, fold), bound(examples, fold + 1)).clear();
        return others;
    }

    private static Passage passage(String text, List<Sentence> sentences) {
        Passage passage = new Passage(text, new ArrayList<>(), new ArrayList<>(), new BitSet());
        for (Sentence sentence : sentences) {
            passage.starts().set(passage.ranges().size());
            List<Word> words = sentence.words();
            int[] ends = new int[words.size()];
            for (MultiwordToken token : sentence.multiwordTokens()) {
                ends[token.from()] = token.to();
            }
            for (int from = 0, to; from < words.size(); from = to) {
                to = Math.max(from + 1, ends[from]);
                while (to < words.size() && isGlued(text, words.get(to - 1), words.get(to))) {
                    to = Math.max(to + 1, ends[to]);
                }
                add(
                        passage,
                        words.subList(from, to).stream()
                                .filter(word -> !word.empty())
                                .toList());
            }
        }
        return passage;
    }

    /** Whether two words meet inside a run of letters, which makes them one token even if it is not marked. */
    private static boolean isGlued(String text, Word left, Word right) {
        int at = right.start();
        return left.end() == at
                && at > left.start()
                && at < right.end()
                && Atoms.isSpacedLetter(text.charAt(at - 1))
                && Atoms.isSpacedLetter(text.charAt(at));
    }

    private static void add(Passage passage, List<Word> words) {
        if (!words.isEmpty()
                && words.get(0).start() < words.get(words.size() - 1).end()) {
            CharRange range = new CharRange(
                    words.get(0).start(), words.get(words.size() - 1).end());
            passage.ranges().add(range);
            passage.tokens().add(new Contractions.SplitToken(range.in(passage.text()), Treebank.forms(words)));
        }
    }
}
