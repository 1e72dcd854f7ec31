package org.arpent.cast;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.Resolution;
import org.arpent.cast.Passage.Mark;
import org.arpent.format.prose.Block;
import org.arpent.format.prose.Prose;

/** Cuts a document into {@link Passage}s, and moves the offsets of mentions and speeches from the source to their words. */
final class Passages {
    /** A paragraph is cut at the first sentence that begins after so many characters. */
    private static final int LONGEST = 1500;

    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** Marks whose offsets point into the source, handed out to one passage after another. */
    private static final class MarkQueue {
        private final Deque<Mark> waiting = new ArrayDeque<>();
        private final List<Mark> open = new ArrayList<>();

        MarkQueue(Stream<Mark> marks) {
            marks.sorted(Comparator.comparingInt(Mark::start)).forEachOrdered(waiting::add);
        }

        /** As much of each as lies in a stretch, which comes after those of earlier calls. */
        List<Mark> within(int start, int end) {
            while (!waiting.isEmpty() && waiting.element().start() < end) {
                open.add(waiting.remove());
            }
            open.removeIf(mark -> mark.end() <= start);
            return open.stream()
                    .map(mark -> at(mark, Math.max(start, mark.start()), Math.min(end, mark.end())))
                    .toList();
        }
    }

    private final Prose prose;
    private final NavigableSet<Integer> sentenceStarts = new TreeSet<>();
    private final MarkQueue mentions;
    private final MarkQueue speeches;

    Passages(Resolution resolution, Cast cast) {
        prose = Prose.of(resolution.document());
        resolution.document().sentences().stream()
                .filter(sentence -> !sentence.words().isEmpty())
                .forEach(sentence -> sentenceStarts.add(sentence.words().get(0).start()));
        mentions = new MarkQueue(cast.characters().stream()
                .flatMap(who -> who.mentions().stream()
                        .map(mention -> new Mark(mention.start(), mention.end(), who.id(), mention.confidence()))));
        speeches = new MarkQueue(cast.quotations().stream()
                .filter(said -> said.character().isPresent())
                .map(said -> new Mark(said.start(), said.end(), said.character().getAsInt(), said.confidence())));
    }

    List<Passage> all() {
        List<Passage> passages = new ArrayList<>();
        for (Block block : prose.blocks()) {
            for (int start = block.start(); start < block.end(); ) {
                Integer cut = sentenceStarts.ceiling(start + LONGEST);
                int end = cut == null ? block.end() : Math.min(cut, block.end());
                passages.add(passage(block, start, end));
                start = end;
            }
        }
        passages.removeIf(passage -> passage.text().isEmpty());
        return List.copyOf(passages);
    }

    private Passage passage(Block block, int start, int end) {
        List<Mark> named = mentions.within(start, end);
        List<Mark> said = speeches.within(start, end);
        NavigableSet<Integer> edges = new TreeSet<>(List.of(start, end));
        Stream.concat(named.stream(), said.stream()).forEach(mark -> edges.addAll(List.of(mark.start(), mark.end())));
        StringBuilder text = new StringBuilder();
        Map<Integer, Integer> places = new HashMap<>();
        int from = start;
        for (int edge : edges) {
            text.append(SPACES.matcher(prose.plain(from, edge)).replaceAll(" "));
            places.put(edge, text.length());
            from = edge;
        }
        boolean heading = block.kind() == Block.Kind.HEADING;
        return text.toString().isBlank()
                ? new Passage(start, heading, block.speaker(), prose.line(block), List.of(), List.of())
                : new Passage(
                        start, heading, block.speaker(), text.toString(), moved(named, places), moved(said, places));
    }

    private static List<Mark> moved(List<Mark> marks, Map<Integer, Integer> places) {
        return marks.stream()
                .map(mark -> at(mark, places.getOrDefault(mark.start(), 0), places.getOrDefault(mark.end(), 0)))
                .filter(mark -> mark.start() < mark.end())
                .toList();
    }

    private static Mark at(Mark mark, int start, int end) {
        return new Mark(start, end, mark.character(), mark.confidence());
    }
}
