package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.arpent.document.Chapter;

/**
 * Decides which headings begin chapters: those of the highest rank that recurs, unless they head the parts of a book.
 * The sections of a chapter and the scenes of an act begin none.
 */
final class Chapters {
    /** Headings with no text between them, by rank. Those of one rank are joined, as a number and a title are. */
    private record Opening(int start, NavigableMap<Integer, String> headings) {
        int rank() {
            return headings.firstKey();
        }
    }

    private final List<Opening> openings = new ArrayList<>();
    private final int length;

    private Chapters(Prose prose, int length) {
        this.length = length;
        String title = prose.title().orElse("");
        boolean open = false;
        for (Block block : prose.blocks()) {
            String words = block.kind() == Block.Kind.HEADING ? prose.line(block) : "";
            boolean heading = !words.isEmpty() && !(openings.isEmpty() && words.equalsIgnoreCase(title));
            if (heading) {
                if (!open || block.rank() < last().headings().lastKey()) {
                    openings.add(new Opening(block.start(), new TreeMap<>()));
                }
                last().headings().merge(block.rank(), words, (number, name) -> number + " " + name);
            }
            open = heading;
        }
    }

    /** @param length that of the source, where the last chapter ends */
    static List<Chapter> of(Prose prose, int length) {
        Chapters chapters = new Chapters(prose, length);
        return chapters.recurringBelow(0)
                .map(chapters::belowParts)
                .or(chapters::loneAct)
                .map(chapters::at)
                .orElse(List.of());
    }

    private Opening last() {
        return openings.get(openings.size() - 1);
    }

    /** The highest rank below this one that has several headings. */
    private Optional<Integer> recurringBelow(int rank) {
        return openings.stream()
                .flatMap(opening -> opening.headings().tailMap(rank, false).keySet().stream())
                .collect(Collectors.groupingBy(each -> each, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(count -> count.getValue() > 1)
                .map(count -> count.getKey())
                .findFirst();
    }

    /** The rank of the act of a play that has only one. */
    private Optional<Integer> loneAct() {
        return openings.stream()
                .filter(opening ->
                        StageDirections.isAct(opening.headings().firstEntry().getValue()))
                .map(Opening::rank)
                .findFirst();
    }

    /** Goes down from a rank for as long as most of the text lies in parts that are themselves divided. */
    private int belowParts(int rank) {
        List<Opening> divisions = downTo(rank);
        long inParts = 0;
        for (int at = 0; at < divisions.size(); at++) {
            inParts += isPart(divisions.get(at), rank)
                    ? end(divisions, at) - divisions.get(at).start()
                    : 0;
        }
        boolean parted = 2 * inParts > length - divisions.get(0).start() && isDivided(rank);
        return parted ? recurringBelow(rank).map(this::belowParts).orElse(rank) : rank;
    }

    /** A part says that it is one, or has a lower heading straight below its own and is no chapter or act. */
    private static boolean isPart(Opening opening, int rank) {
        String words = opening.headings().getOrDefault(rank, "");
        Optional<HeadingLine> line = HeadingLine.of(words);
        return line.filter(HeadingLine::isPart).isPresent()
                || (opening.headings().lastKey() > rank
                        && line.filter(HeadingLine::isChapter).isEmpty()
                        && !StageDirections.isAct(words));
    }

    /** If not, a lower heading is only ever a subtitle. */
    private boolean isDivided(int rank) {
        return openings.stream().anyMatch(opening -> opening.rank() > rank);
    }

    private List<Chapter> at(int rank) {
        List<Opening> divisions = downTo(rank);
        int lowest = isDivided(rank) ? rank : Integer.MAX_VALUE;
        NavigableMap<Integer, String> path = new TreeMap<>();
        List<Chapter> chapters = new ArrayList<>();
        for (int at = 0; at < divisions.size(); at++) {
            Opening opening = divisions.get(at);
            path.tailMap(opening.rank(), true).clear();
            path.putAll(opening.headings().headMap(lowest, true));
            int own = Math.min(rank, path.lastKey());
            chapters.add(new Chapter(
                    String.join(", ", path.headMap(own, false).values()),
                    String.join(" ", path.tailMap(own, true).values()),
                    opening.start(),
                    end(divisions, at)));
            // A preface holds none of the chapters that follow it.
            path.values().removeIf(HeadingLine::isPreface);
        }
        return List.copyOf(chapters);
    }

    private List<Opening> downTo(int rank) {
        return openings.stream().filter(opening -> opening.rank() <= rank).toList();
    }

    private int end(List<Opening> divisions, int at) {
        return at + 1 < divisions.size() ? divisions.get(at + 1).start() : length;
    }
}
