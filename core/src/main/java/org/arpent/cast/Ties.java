package org.arpent.cast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.arpent.Resolution;
import org.arpent.cast.CastMember.Spoken;
import org.arpent.document.Sentence;

/** Counts the paragraphs that two characters share, and how often one answers the other. */
final class Ties {
    /** A text may mark no paragraphs at all. */
    private static final int MOST_SENTENCES = 10;

    /** More characters than this in a paragraph make a list and not a scene, and too many pairs. */
    private static final int CROWD = 30;

    /** After more characters of narration than this, a quotation begins a new conversation. */
    private static final int LONGEST_PAUSE = 400;

    private static final int OUTSIDER = -1;

    /** Two characters by their places in the cast, the earlier one first. */
    private record Couple(int first, int second) {}

    private record Said(int end, int speaker) {}

    private static final class Tally {
        int paragraphs;
        int exchanges;
    }

    private final List<CastMember> characters;
    private final Map<Couple, Tally> tallies = new HashMap<>();

    private Ties(List<CastMember> characters) {
        this.characters = characters;
    }

    static List<Cast.Tie> among(List<CastMember> characters, Resolution resolution) {
        Ties ties = new Ties(characters);
        ties.countParagraphs(paragraphStarts(resolution.document().sentences()));
        ties.countExchanges(resolution);
        return ties.strongestFirst();
    }

    private static int[] paragraphStarts(List<Sentence> sentences) {
        IntStream.Builder starts = IntStream.builder();
        int length = 0;
        for (Sentence sentence : sentences) {
            if (!sentence.words().isEmpty() && (sentence.startsParagraph() || length == MOST_SENTENCES)) {
                starts.add(sentence.words().get(0).start());
                length = 0;
            }
            length++;
        }
        return starts.build().toArray();
    }

    private void countParagraphs(int[] starts) {
        Map<Integer, SortedSet<Integer>> present = new HashMap<>();
        for (int place = 0; place < characters.size(); place++) {
            List<Integer> offsets = new ArrayList<>();
            characters.get(place).mentions().forEach(mention -> offsets.add(mention.start()));
            characters.get(place).speeches().forEach(speech -> offsets.add(speech.start()));
            for (int offset : offsets) {
                int found = Arrays.binarySearch(starts, offset);
                present.computeIfAbsent(found < 0 ? -found - 2 : found, paragraph -> new TreeSet<>())
                        .add(place);
            }
        }
        for (SortedSet<Integer> scene : present.values()) {
            if (scene.size() <= CROWD) {
                for (int second : scene) {
                    for (int first : scene.headSet(second)) {
                        tally(first, second).paragraphs++;
                    }
                }
            }
        }
    }

    /** A speech by anyone outside the cast parts those before and after it. */
    private void countExchanges(Resolution resolution) {
        Map<Integer, Said> byStart = new TreeMap<>();
        resolution.quotations().forEach(said -> byStart.put(said.start(), new Said(said.end(), OUTSIDER)));
        resolution.document().dialogue().forEach(turn -> byStart.put(turn.start(), new Said(turn.end(), OUTSIDER)));
        for (int place = 0; place < characters.size(); place++) {
            for (Spoken speech : characters.get(place).speeches()) {
                byStart.put(speech.start(), new Said(speech.end(), place));
            }
        }
        Said last = new Said(0, OUTSIDER);
        for (Map.Entry<Integer, Said> entry : byStart.entrySet()) {
            Said next = entry.getValue();
            int first = Math.min(last.speaker(), next.speaker());
            int second = Math.max(last.speaker(), next.speaker());
            if (first != OUTSIDER && first != second && entry.getKey() - last.end() <= LONGEST_PAUSE) {
                tally(first, second).exchanges++;
            }
            last = next;
        }
    }

    private Tally tally(int first, int second) {
        return tallies.computeIfAbsent(new Couple(first, second), any -> new Tally());
    }

    private List<Cast.Tie> strongestFirst() {
        return tallies.entrySet().stream()
                .sorted(Comparator.comparingInt((Map.Entry<Couple, Tally> tie) -> -tie.getValue().paragraphs)
                        .thenComparingInt(tie -> -tie.getValue().exchanges)
                        .thenComparingInt(tie -> tie.getKey().first())
                        .thenComparingInt(tie -> tie.getKey().second()))
                .map(tie -> new Cast.Tie(
                        characters.get(tie.getKey().first()).id(),
                        characters.get(tie.getKey().second()).id(),
                        tie.getValue().paragraphs,
                        tie.getValue().exchanges))
                .toList();
    }
}
