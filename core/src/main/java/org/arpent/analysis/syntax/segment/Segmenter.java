package org.arpent.analysis.syntax.segment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.arpent.analysis.syntax.token.TagDictionary;
import org.arpent.analysis.syntax.token.Token;
import org.arpent.document.Document;
import org.arpent.document.MultiwordToken;
import org.arpent.document.Sentence;
import org.arpent.document.Turn;
import org.arpent.document.Word;
import org.arpent.support.binary.ByteReader;
import org.arpent.support.binary.ByteWriter;
import org.arpent.support.parallel.Helpers;

/** Cuts a raw text into turns, paragraphs, tokens, sentences and words, in that order. */
public record Segmenter(Tokeniser tokeniser, Contractions contractions, SentenceSplitter splitter) {
    /** How many paragraphs one thread takes at a time. */
    private static final int PART = 100;

    /** The sentences of a paragraph, and whether a word or a sentence had to be cut. */
    private record SegmentedParagraph(List<Sentence> sentences, boolean longWord, boolean longSentence) {}

    public List<Sentence> segment(Document document, Consumer<String> warnings) {
        List<Turn> paragraphs = Paragraphs.of(document);
        List<SegmentedParagraph> segmented =
                Helpers.joined(paragraphs.size(), PART, part -> segment(document.text(), part.of(paragraphs)));
        if (segmented.stream().anyMatch(SegmentedParagraph::longWord)) {
            warnings.accept("a word of " + Atoms.LONGEST + " characters or more was cut into pieces");
        }
        if (segmented.stream().anyMatch(SegmentedParagraph::longSentence)) {
            warnings.accept("a sentence of more than " + SentenceSplitter.LONGEST + " tokens was cut into pieces");
        }
        List<Sentence> sentences = new ArrayList<>();
        segmented.forEach(paragraph -> sentences.addAll(paragraph.sentences()));
        return sentences;
    }

    private List<SegmentedParagraph> segment(String text, List<Turn> paragraphs) {
        return paragraphs.stream().map(paragraph -> segment(text, paragraph)).toList();
    }

    private SegmentedParagraph segment(String text, Turn paragraph) {
        List<CharRange> ranges = tokeniser.tokens(text, new CharRange(paragraph.start(), paragraph.end()));
        Token[] tokens = new Token[ranges.size()];
        boolean longWord = false;
        for (int i = 0; i < tokens.length; i++) {
            tokens[i] = tokeniser.dictionary().token(ranges.get(i).in(text));
            longWord |= ranges.get(i).length() >= Atoms.LONGEST;
        }
        List<Sentence> sentences = new ArrayList<>();
        boolean longSentence = false;
        int from = 0;
        for (int end : splitter.ends(ranges, tokens)) {
            longSentence |= end - from > SentenceSplitter.LONGEST;
            for (int to; from < end; from = to) {
                to = SentenceSplitter.cut(tokens, from, end);
                Token[] own = Arrays.copyOfRange(tokens, from, to);
                sentences.add(sentence(ranges.subList(from, to), own, paragraph.speaker(), from == 0));
            }
        }
        return new SegmentedParagraph(sentences, longWord, longSentence);
    }

    private Sentence sentence(List<CharRange> ranges, Token[] tokens, String speaker, boolean first) {
        List<Word> words = new ArrayList<>();
        List<MultiwordToken> multiwordTokens = new ArrayList<>();
        for (int i = 0; i < tokens.length; i++) {
            CharRange range = ranges.get(i);
            Word token = Word.of(tokens[i].form(), range.start(), range.end());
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
        for (int end : splitter.ends(ranges, tokens)) {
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
