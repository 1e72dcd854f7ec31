package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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

    /** Aligns the words of a key and its response, or of several annotators' copies of a document. */
    static List<AlignedWords> of(List<Document> sides) {
        List<long[]> addresses = sides.stream().map(AlignedWords::addresses).toList();
        long[] all = addresses.stream().reduce(AlignedWords::union).orElseThrow();
        return IntStream.range(0, sides.size())
                .mapToObj(side -> new AlignedWords(sides.get(side), addresses.get(side), all))
                .toList();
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

    /** The word at each shared position, or the empty string for an empty node. */
    List<String> forms() {
        return IntStream.range(0, size())
                .mapToObj(at -> has(at) && !word(at).empty() ? word(at).form() : "")
                .toList();
    }

    /** The shared positions at which this side's sentences begin. */
    List<Integer> sentenceStarts() {
        List<Integer> starts = new ArrayList<>();
        int current = -1;
        for (int at = 0; at < size(); at++) {
            if (has(at) && sentence(at) != current) {
                current = sentence(at);
                starts.add(starts.isEmpty() ? 0 : at);
            }
        }
        return List.copyOf(starts);
    }

    /** The index of the sentence of a shared position that this side has. */
    int sentence(int position) {
        return sentenceOf[own[position]];
    }
}
