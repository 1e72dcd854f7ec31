package org.arpent.format.align;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Turn;
import org.arpent.document.Word;

/**
 * Words for a text whose mentions are given as offsets, since a {@link Span} is a set of words. It cuts at spaces,
 * around punctuation and at the bounds of mentions. A mention that is empty or blank becomes an empty node.
 */
public final class OffsetTokeniser {
    private final String text;
    private final NavigableMap<Integer, Turn> turns = new TreeMap<>();
    private final BitSet cuts = new BitSet();
    private final BitSet inside = new BitSet();
    private final List<Sentence> sentences = new ArrayList<>();
    private final List<Word> open = new ArrayList<>();
    private final NavigableMap<Integer, Integer> positions = new TreeMap<>();
    private final Map<Integer, Integer> zeros = new HashMap<>();
    private int count;

    public OffsetTokeniser(Document document, List<OffsetRange> mentions) {
        text = document.text();
        BitSet empty = new BitSet();
        for (Turn turn : document.turns()) {
            turns.put(turn.start(), turn);
            cuts.set(turn.start());
        }
        for (OffsetRange mention : mentions) {
            cuts.set(mention.start());
            cuts.set(mention.end());
            if (isBlank(mention)) {
                empty.set(mention.start());
            } else {
                inside.set(mention.start() + 1, mention.end());
            }
        }
        for (int at = 0; at <= text.length() && !mentions.isEmpty(); ) {
            if (empty.get(at)) {
                zeros.put(at, count++);
                open.add(new Word("", at, at, true, "", "", "", "", Word.UNATTACHED, "", "", "", ""));
            }
            at = at == text.length() || isSpace(text.charAt(at)) ? at + 1 : addWord(at);
        }
        endSentence();
    }

    /** None if there are no mentions, so that the text stays raw. */
    public List<Sentence> sentences() {
        return sentences;
    }

    /** The words in these stretches, which were among the mentions. */
    public Span span(List<OffsetRange> parts) {
        return parts.size() == 1
                ? range(parts.get(0))
                : Span.ofPositions(
                        parts.stream().flatMapToInt(part -> range(part).positions()));
    }

    private Span range(OffsetRange part) {
        if (isBlank(part)) {
            int zero = zeros.getOrDefault(part.start(), 0);
            return Span.of(zero, zero + 1);
        }
        NavigableMap<Integer, Integer> words = positions.subMap(part.start(), true, part.end(), false);
        return Span.of(words.firstEntry().getValue(), words.lastEntry().getValue() + 1);
    }

    private boolean isBlank(OffsetRange stretch) {
        return stretch.trimmed(text).isEmpty();
    }

    private int addWord(int start) {
        int end = text.offsetByCodePoints(start, 1);
        while (isWordPart(text.codePointAt(start))
                && end < text.length()
                && !cuts.get(end)
                && isWordPart(text.codePointAt(end))) {
            end = text.offsetByCodePoints(end, 1);
        }
        if (!open.isEmpty() && endsSentence(open.get(open.size() - 1), start)) {
            endSentence();
        }
        positions.put(start, count++);
        open.add(Word.of(text.substring(start, end), start, end));
        return end;
    }

    private boolean endsSentence(Word last, int next) {
        String gap = text.substring(last.end(), next);
        boolean stop = !gap.isEmpty() && last.form().length() == 1 && ".!?".contains(last.form());
        boolean newTurn = !turns.subMap(last.start(), false, next, true).isEmpty();
        return newTurn || (!inside.get(next) && (stop || gap.lines().count() > 1));
    }

    private void endSentence() {
        if (!open.isEmpty()) {
            Map.Entry<Integer, Turn> turn = turns.floorEntry(open.get(0).start());
            sentences.add(Sentence.of(
                    open, List.of(), turn == null ? "" : turn.getValue().speaker(), false));
            open.clear();
        }
    }

    public static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    public static boolean isWordPart(int c) {
        return Character.isLetterOrDigit(c) || Character.getType(c) == Character.NON_SPACING_MARK;
    }
}
