package org.arpent.format.align;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.MultiwordToken;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.prose.Prose;
import org.arpent.format.source.DocumentBuilder;

/**
 * Puts a model's words and sentences in place of those that {@link OffsetTokeniser} made. No mention moves: a word is cut
 * where a mention begins or ends inside it, and two sentences are joined where a mention runs across them.
 */
public final class Retokeniser {
    private final String text;
    private final BitSet cuts = new BitSet();
    private final BitSet inside = new BitSet();
    private final List<Sentence> sentences = new ArrayList<>();
    private final List<Word> words = new ArrayList<>();
    private final List<MultiwordToken> tokens = new ArrayList<>();

    /** The position of the last word that begins at each offset. */
    private final NavigableMap<Integer, Integer> positions = new TreeMap<>();

    private Retokeniser(Annotated annotated) {
        text = annotated.document().text();
        for (Span span : annotated.spans()) {
            OffsetRange whole = OffsetRange.of(span, annotated.document().words());
            inside.set(Math.min(whole.start() + 1, whole.end()), whole.end());
            for (Span part : span.parts()) {
                OffsetRange range = OffsetRange.of(part, annotated.document().words());
                cuts.set(range.start());
                cuts.set(range.end());
            }
        }
    }

    /**
     * The same mentions over the words that {@code segmenter} finds in the prose. A document stays as it is if one of its
     * mentions would have no word, as a zero mention or one within markup.
     */
    public static Annotated apply(Annotated annotated, UnaryOperator<Document> segmenter) {
        Prose prose = Prose.of(annotated.document().withSentences(List.of()));
        return onto(annotated, prose.withMarkup(segmenter.apply(prose.withoutMarkup())));
    }

    /** The same over the words of {@code segmented}, which has the same text. */
    public static Annotated onto(Annotated annotated, Document segmented) {
        Document old = annotated.document();
        if (old.words().stream().anyMatch(Word::empty)) {
            return annotated;
        }
        Retokeniser fitting = new Retokeniser(annotated);
        Document document = segmented.withSentences(fitting.fit(segmented.sentences()));
        List<Chain> chains = new ArrayList<>();
        for (Chain chain : annotated.chains()) {
            List<Markable> mentions = new ArrayList<>();
            for (Markable mention : chain.mentions()) {
                int[] found = mention.span().parts().stream()
                        .flatMapToInt(part -> fitting.positions(OffsetRange.of(part, old.words())))
                        .toArray();
                if (found.length == 0) {
                    return annotated;
                }
                mentions.add(new Markable(
                        Span.ofPositions(IntStream.of(found)),
                        Markable.NO_HEAD,
                        mention.type(),
                        mention.attributes(),
                        mention.line()));
            }
            chains.add(DocumentBuilder.inTextOrder(chain.id(), mentions));
        }
        return new Annotated(document, chains);
    }

    private List<Sentence> fit(List<Sentence> found) {
        Sentence first = null;
        for (int i = 0; i < found.size(); i++) {
            first = first == null ? found.get(i) : first;
            add(found.get(i));
            if (i + 1 == found.size()
                    || !inside.get(found.get(i + 1).words().get(0).start())) {
                sentences.add(Sentence.of(words, tokens, first.speaker(), first.startsParagraph()));
                words.clear();
                tokens.clear();
                first = null;
            }
        }
        int position = 0;
        for (Sentence sentence : sentences) {
            for (Word word : sentence.words()) {
                positions.put(word.start(), position++);
            }
        }
        return sentences;
    }

    private void add(Sentence sentence) {
        Map<Integer, MultiwordToken> multiword = new HashMap<>();
        sentence.multiwordTokens().forEach(token -> multiword.put(token.from(), token));
        for (int from = 0; from < sentence.words().size(); ) {
            MultiwordToken token = multiword.get(from);
            List<Word> own = sentence.words().subList(from, token == null ? from + 1 : token.to());
            from += own.size();
            if (own.stream().anyMatch(this::isCut)) {
                addPieces(own.get(0).start(), own.get(own.size() - 1).end());
                continue;
            }
            if (token != null) {
                tokens.add(new MultiwordToken(
                        words.size(), words.size() + own.size(), token.form(), token.feats(), token.misc()));
            }
            words.addAll(own);
        }
    }

    private boolean isCut(Word word) {
        int cut = cuts.nextSetBit(word.start() + 1);
        return cut >= 0 && cut < word.end();
    }

    private void addPieces(int start, int end) {
        for (int from = start; from < end; ) {
            int cut = cuts.nextSetBit(from + 1);
            int to = cut < 0 ? end : Math.min(cut, end);
            if (!text.substring(from, to).isBlank()) {
                words.add(Word.of(text.substring(from, to), from, to));
            }
            from = to;
        }
    }

    /** Of the words that share a token, a mention begins on the last: "du chat" stands for "le chat". */
    private IntStream positions(OffsetRange range) {
        NavigableMap<Integer, Integer> within = positions.subMap(range.start(), true, range.end(), false);
        return within.isEmpty()
                ? IntStream.empty()
                : IntStream.rangeClosed(
                        within.firstEntry().getValue(), within.lastEntry().getValue());
    }
}
