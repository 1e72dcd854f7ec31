package org.arpent.syntax.segment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.arpent.binary.ByteReader;
import org.arpent.binary.ByteWriter;
import org.arpent.document.Document;
import org.arpent.document.MultiwordToken;
import org.arpent.document.Sentence;
import org.arpent.document.Turn;
import org.arpent.document.Word;
import org.arpent.syntax.token.TagDictionary;
import org.arpent.syntax.token.Token;
import org.arpent.syntax.token.Treebank;

/** Cuts a raw text into turns, paragraphs, tokens, sentences and words, in that order. */
public record Segmenter(Tokeniser tokeniser, Contractions contractions, SentenceSplitter splitter) {
    public List<Sentence> segment(Document document, Consumer<String> warnings) {
        String text = document.text();
        List<Sentence> sentences = new ArrayList<>();
        boolean longWord = false;
        boolean longSentence = false;
        for (Turn turn : Paragraphs.turns(document)) {
            for (CharRange paragraph : Paragraphs.paragraphs(text, new CharRange(turn.start(), turn.end()))) {
                List<CharRange> ranges = tokeniser.tokens(text, paragraph);
                longWord |= ranges.stream().anyMatch(range -> range.length() >= Atoms.LONGEST);
                List<String> forms =
                        ranges.stream().map(range -> range.in(text)).toList();
                Token[] tokens = Token.of(forms, tokeniser.dictionary());
                int from = 0;
                for (int end : splitter.ends(forms, ranges, tokens)) {
                    longSentence |= end - from > SentenceSplitter.LONGEST;
                    for (int to; from < end; from = to) {
                        to = SentenceSplitter.cut(tokens, from, end);
                        Token[] own = Arrays.copyOfRange(tokens, from, to);
                        sentences.add(sentence(text, ranges.subList(from, to), own, turn.speaker(), from == 0));
                    }
                }
            }
        }
        if (longWord) {
            warnings.accept("a word of " + Atoms.LONGEST + " characters or more was cut into pieces");
        }
        if (longSentence) {
            warnings.accept("a sentence of more than " + SentenceSplitter.LONGEST + " tokens was cut into pieces");
        }
        return sentences;
    }

    private Sentence sentence(String text, List<CharRange> ranges, Token[] tokens, String speaker, boolean first) {
        List<Word> words = new ArrayList<>();
        List<MultiwordToken> multiwordTokens = new ArrayList<>();
        for (int i = 0; i < tokens.length; i++) {
            CharRange range = ranges.get(i);
            Word token = Word.of(range.in(text), range.start(), range.end());
            List<Word> parts = contractions.split(token, tokens, i);
            if (parts.size() > 1) {
                multiwordTokens.add(
                        new MultiwordToken(words.size(), words.size() + parts.size(), token.form(), "", ""));
            }
            words.addAll(parts);
        }
        return Sentence.of(words, multiwordTokens, speaker, first);
    }

    /** The index after each piece in which to analyse a given sentence: its length alone, unless it is too long. */
    public List<Integer> pieces(List<Word> words, Token[] tokens) {
        if (words.size() <= SentenceSplitter.LONGEST) {
            return List.of(words.size());
        }
        List<CharRange> ranges = words.stream()
                .map(word -> new CharRange(word.start(), word.end()))
                .toList();
        List<Integer> ends = new ArrayList<>();
        int from = 0;
        for (int end : splitter.ends(Treebank.forms(words), ranges, tokens)) {
            while (from < end) {
                from = SentenceSplitter.cut(tokens, from, end);
                ends.add(from);
            }
        }
        return ends;
    }

    public void write(ByteWriter out) {
        tokeniser.classifier().write(out);
        contractions.write(out);
        splitter.classifier().write(out);
    }

    public static Segmenter read(ByteReader in, TagDictionary dictionary) {
        return new Segmenter(
                new Tokeniser(BoundaryClassifier.read(in), dictionary),
                Contractions.read(in),
                new SentenceSplitter(BoundaryClassifier.read(in)));
    }
}
