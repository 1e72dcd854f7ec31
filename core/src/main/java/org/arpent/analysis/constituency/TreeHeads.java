package org.arpent.analysis.constituency;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Word;

/** Heads for mentions whose file names none: the first of the words nearest to the root, punctuation last. */
public final class TreeHeads {
    private final List<Word> words;

    /** From 1 at the root. */
    private final int[] depths;

    public TreeHeads(Document document) {
        words = document.words();
        depths = new int[words.size()];
        int first = 0;
        for (Sentence sentence : document.sentences()) {
            measure(sentence.words(), first);
            first += sentence.words().size();
        }
    }

    /** One of these positions, or {@link Markable#NO_HEAD} when none of their words is parsed. */
    public int among(IntStream positions) {
        return positions
                .filter(position -> words.get(position).head() != Word.UNATTACHED)
                .reduce((best, next) -> rank(next) < rank(best) ? next : best)
                .orElse(Markable.NO_HEAD);
    }

    private long rank(int position) {
        return depths[position] + (words.get(position).upos().equals("PUNCT") ? (long) Integer.MAX_VALUE : 0);
    }

    private void measure(List<Word> sentence, int first) {
        Deque<Integer> path = new ArrayDeque<>();
        for (int i = 0; i < sentence.size(); i++) {
            int at = i;
            for (;
                    at >= 0 && depths[first + at] == 0 && path.size() < sentence.size();
                    at = sentence.get(at).head()) {
                path.push(at);
            }
            for (int depth = at < 0 ? 1 : depths[first + at] + 1; !path.isEmpty(); depth++) {
                depths[first + path.pop()] = depth;
            }
        }
    }
}
