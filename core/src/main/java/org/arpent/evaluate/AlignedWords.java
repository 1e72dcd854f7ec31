package org.arpent.evaluate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;

/**
 * The words of the key or of the response, under positions that both share. The two have the same words but may have
 * different empty nodes, which shift their own positions. Two empty nodes count as the same when CoNLL-U gives them the
 * same number.
 */
final class AlignedWords {
    private static final int SLOT_BITS = 32;
    private static final long WORD_SLOT = 1L << (SLOT_BITS - 1);

    private final List<Word> words;
    private final boolean hasEmptyNodes;
    private final int[] sentenceOf;
    private final int[] shared;
    private final int[] own;

    record Both(AlignedWords key, AlignedWords response) {}

    /** Aligns the words of a key and of its response. */
    static Both of(Document key, Document response) {
        long[] inKey = addresses(key);
        long[] inResponse = addresses(response);
        long[] all = union(inKey, inResponse);
        return new Both(new AlignedWords(key, inKey, all), new AlignedWords(response, inResponse, all));
    }

    private AlignedWords(Document document, long[] addresses, long[] all) {
        words = document.words();
        sentenceOf = new int[addresses.length];
        for (int i = 0, start = 0; i < document.sentences().size(); i++) {
            int end = start + document.sentences().get(i).words().size();
            Arrays.fill(sentenceOf, start, end, i);
            start = end;
        }
        hasEmptyNodes = words.stream().anyMatch(Word::empty);
        shared = new int[addresses.length];
        own = new int[all.length];
        Arrays.fill(own, -1);
        for (int i = 0, at = 0; i < shared.length; i++, at++) {
            while (all[at] != addresses[i]) {
                at++;
            }
            shared[i] = at;
            own[at] = i;
        }
    }

    /**
     * A sort key for each word and empty node. The high bits count real words; the low bits place an empty node before
     * that word (CoNLL-U id 0.1) or after it (id 3.1).
     */
    private static long[] addresses(Document document) {
        LongStream.Builder addresses = LongStream.builder();
        long rank = 0;
        long last = -1;
        for (Sentence sentence : document.sentences()) {
            last = Math.max(last, rank << SLOT_BITS);
            for (Word word : sentence.words()) {
                last = word.empty() ? last + 1 : (rank++ << SLOT_BITS) + WORD_SLOT;
                addresses.add(last);
            }
        }
        return addresses.build().toArray();
    }

    private static long[] union(long[] a, long[] b) {
        return Arrays.equals(a, b)
                ? a
                : LongStream.concat(Arrays.stream(a), Arrays.stream(b))
                        .sorted()
                        .distinct()
                        .toArray();
    }

    int toShared(int position) {
        return shared[position];
    }

    Span toShared(Span span) {
        return shared.length == own.length
                ? span
                : Span.ofPositions(span.positions().map(this::toShared));
    }

    boolean hasEmptyNodes() {
        return hasEmptyNodes;
    }

    /** How many positions the two sides have between them. */
    int size() {
        return own.length;
    }

    /** Whether this side has a word at a shared position. */
    boolean has(int position) {
        return own[position] >= 0;
    }

    /** This side's own position of a shared one that it has. */
    int own(int position) {
        return own[position];
    }

    Word word(int position) {
        return words.get(own[position]);
    }

    /** The index of the sentence of a shared position that this side has. */
    int sentence(int position) {
        return sentenceOf[own[position]];
    }
}
