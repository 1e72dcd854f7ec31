package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the words that a cue carries over from the one before. Live captions scroll by a line or grow by a word, and some
 * programs repeat a whole cue to underline each word in turn. A person who says "No." twice is not carried over.
 */
final class RollingCaptions {
    /** A tag other than a voice's or, as the group, a run of other characters between spaces and tags. */
    private static final Pattern TAG_OR_WORD = Pattern.compile("<(?!v[ .])[^<>]{1,200}+>|([^\\s\\h<]++|<)");

    /** Cues touch if they are at most so many seconds apart. */
    private static final double GAP = 0.25;

    private static final int MOST_WORDS = 200;

    private record Word(String text, int end, boolean opensLine) {}

    private final List<SubtitleCue> cues;

    /** For each cue, how many words it carries over, and where they end. */
    private final int[] counts;

    private final int[] ends;
    private final boolean rolls;

    RollingCaptions(String source, List<SubtitleCue> cues) {
        this.cues = cues;
        counts = new int[cues.size()];
        ends = new int[cues.size()];
        List<Word> previous = List.of();
        int grown = 0;
        for (int i = 0; i < cues.size(); i++) {
            List<Word> words = words(source, cues.get(i));
            counts[i] = overlap(previous, words);
            ends[i] = counts[i] == 0 ? 0 : words.get(counts[i] - 1).end();
            grown += counts[i] > 0 && counts[i] < words.size() ? 1 : 0;
            previous = words;
        }
        long carried = IntStream.of(counts).filter(count -> count > 0).count();
        rolls = carried > 1 && 3 * carried >= cues.size() && (grown > 0 || 4 * carried >= 3L * cues.size());
    }

    /** Whether the whole file rolls, so that the width of the screen chose where its lines end. */
    boolean rolls() {
        return rolls;
    }

    /** Where the new words of a cue begin in the source, or 0 if all are new. */
    int freshStart(int cue) {
        boolean carried = counts[cue] > 0
                && (rolls
                        || (counts[cue] > 2
                                && cues.get(cue).from() - cues.get(cue - 1).to() <= GAP));
        return carried ? ends[cue] : 0;
    }

    /** The length of the longest start of a cue that repeats the last lines of the one before. */
    private static int overlap(List<Word> previous, List<Word> words) {
        for (int from = Math.max(0, previous.size() - Math.min(MOST_WORDS, words.size()));
                from < previous.size();
                from++) {
            List<Word> tail = previous.subList(from, previous.size());
            if (tail.get(0).opensLine()
                    && IntStream.range(0, tail.size())
                            .allMatch(
                                    i -> tail.get(i).text().equals(words.get(i).text()))) {
                return tail.size();
            }
        }
        return 0;
    }

    private static List<Word> words(String source, SubtitleCue cue) {
        List<Word> words = new ArrayList<>();
        for (Line line : cue.lines()) {
            int first = words.size();
            for (Matcher word = TAG_OR_WORD.matcher(source).region(line.start(), line.end()); word.find(); ) {
                if (word.group(1) != null) {
                    words.add(new Word(word.group(1), word.end(), words.size() == first));
                }
            }
        }
        return words;
    }
}
