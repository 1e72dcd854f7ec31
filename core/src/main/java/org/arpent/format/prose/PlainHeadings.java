package org.arpent.format.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the headings of a text that marks none. No line is one by its own looks: it must belong to a series that recurs
 * with prose in between. The less a series says of itself, the more is asked of it. "Chapter 2" needs one more of its kind,
 * "II" must count up through the text, and lines in capitals must lie a chapter's length apart.
 */
final class PlainHeadings {
    /** In characters, as are the next two. Old novels sum up a chapter in its title. */
    private static final int LONGEST = 250;

    /** More than an item of a list has. */
    private static final int SECTION = 1000;

    /** More than a printed page has, so that page numbers are no chapters. */
    private static final int CHAPTER = 3500;

    private static final int FEWEST_UNNAMED = 3;
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final Pattern CAPITALS = Pattern.compile("(?=.*\\p{Lu}{3})\\p{Lu}\\P{Ll}*(?<![,:;])");
    private static final Pattern SENTENCE = Pattern.compile("[-—–\"“‘'«].*|.*[-—–.!?…:;,\"”’'»]");

    /** A paragraph that may be a heading, by its index among the blocks. */
    private record Candidate(int index, HeadingLine line) {}

    private final List<Block> blocks;

    /** Each block's words on one line; empty if it is too long for a heading, or is no paragraph. */
    private final List<String> lines;

    /** The rank of each heading, by its index. */
    private final Map<Integer, Integer> ranks = new HashMap<>();

    /** The last block of each heading whose title is a paragraph of its own. */
    private final Map<Integer, Integer> ends = new HashMap<>();

    private PlainHeadings(List<Block> blocks, Function<Block, String> words) {
        this.blocks = blocks;
        this.lines = blocks.stream()
                .map(block -> block.kind() == Block.Kind.PARAGRAPH
                                && block.speaker().isEmpty()
                                && block.end() - block.start() <= 2 * LONGEST
                        ? SPACES.matcher(words.apply(block)).replaceAll(" ").strip()
                        : "")
                .map(line -> line.length() <= LONGEST ? line : "")
                .toList();
    }

    /**
     * The same blocks, with headings in place of the paragraphs that are such. They rank below a title, which has rank 1.
     *
     * @param words gives a block's prose
     */
    static List<Block> mark(List<Block> blocks, Function<Block, String> words) {
        return blocks.size() < 4 ? blocks : new PlainHeadings(blocks, words).marked();
    }

    private List<Block> marked() {
        List<List<Candidate>> all = series();
        List<List<Candidate>> levels = new ArrayList<>(named(all, HeadingLine::isPart));
        named(all, HeadingLine::isChapter).stream()
                .max(Comparator.comparingInt(List::size))
                .or(() -> all.stream()
                        .filter(series -> series.get(0).line().word().isEmpty())
                        .map(this::counting)
                        .filter(this::dividesText)
                        .max(Comparator.comparingInt(List::size)))
                .ifPresent(levels::add);
        int rank = 1;
        for (List<Candidate> series : levels) {
            rank++;
            for (Candidate heading : series) {
                ranks.put(heading.index(), rank);
            }
        }
        levels.forEach(this::addTitles);
        for (int index : levels.isEmpty() ? inCapitals() : prefaces()) {
            ranks.put(index, 2);
        }
        List<Block> marked = new ArrayList<>();
        for (int index = 0; index < blocks.size(); index = ends.getOrDefault(index, index) + 1) {
            Block block = blocks.get(index);
            int end = blocks.get(ends.getOrDefault(index, index)).end();
            marked.add(
                    ranks.containsKey(index)
                            ? new Block(Block.Kind.HEADING, block.start(), end, ranks.get(index), "")
                            : block);
        }
        return List.copyOf(marked);
    }

    /** The numbered lines, by their word or their kind of numeral, in the order in which each series begins. */
    private List<List<Candidate>> series() {
        Map<String, List<Candidate>> series = new LinkedHashMap<>();
        for (int index = 0; index < lines.size(); index++) {
            HeadingLine line = lines.get(index).isEmpty()
                    ? null
                    : HeadingLine.of(lines.get(index)).orElse(null);
            if (line != null) {
                String kind = !line.word().isEmpty() ? line.word() : line.isRoman() ? "I" : "1";
                series.computeIfAbsent(kind, any -> new ArrayList<>()).add(new Candidate(index, line));
            }
        }
        return series.values().stream()
                .map(this::withoutContents)
                .filter(kept -> kept.size() > 1)
                .toList();
    }

    private static List<List<Candidate>> named(List<List<Candidate>> all, Predicate<HeadingLine> kind) {
        return all.stream().filter(series -> kind.test(series.get(0).line())).toList();
    }

    /**
     * Leaves out the entries of a table of contents, which have no prose below them. The last one may have a preface
     * there, and is known by its number, which comes again.
     */
    private List<Candidate> withoutContents(List<Candidate> series) {
        Map<String, Integer> lastUse = new HashMap<>();
        series.forEach(each -> lastUse.put(each.line().number(), each.index()));
        List<Candidate> kept = new ArrayList<>();
        boolean afterEntry = false;
        for (int at = 0; at < series.size(); at++) {
            Candidate each = series.get(at);
            String number = each.line().number();
            int next = at + 1 < series.size() ? series.get(at + 1).index() : blocks.size();
            boolean empty = IntStream.range(each.index() + 1, next).noneMatch(this::isProse);
            boolean lastEntry = afterEntry
                    && !number.equals(series.get(0).line().number())
                    && lastUse.getOrDefault(number, 0) > each.index();
            if (!empty && !lastEntry) {
                kept.add(each);
            }
            afterEntry = empty;
        }
        return kept;
    }

    /** The numbers that count up. One may be missing, and a stray line such as "L. Berg" may stand between two. */
    private List<Candidate> counting(List<Candidate> series) {
        BitSet kept = new BitSet();
        for (int at = 0; at < series.size(); at++) {
            for (int next = at + 1; next < Math.min(series.size(), at + 3); next++) {
                int step =
                        series.get(next).line().value() - series.get(at).line().value();
                if (step == 1 || step == 2) {
                    kept.set(at);
                    kept.set(next);
                    break;
                }
            }
        }
        return kept.stream().mapToObj(series::get).toList();
    }

    /** Whether numbers with no word before them head chapters, and not pages or the items of a list. */
    private boolean dividesText(List<Candidate> series) {
        if (series.size() < FEWEST_UNNAMED) {
            return false;
        }
        boolean titled = most(series, each -> !each.line().title().isEmpty());
        boolean roman = series.get(0).line().isRoman();
        boolean items = !roman
                && most(
                        series,
                        each -> SENTENCE.matcher(each.line().title()).matches()
                                && !isTitle(each.line().title()));
        return !items
                && isSpread(series.stream().map(Candidate::index).toList(), titled ? SECTION : roman ? 0 : CHAPTER);
    }

    /** Whether blocks reach over a third of the text, and most lie so many characters from the next. */
    private boolean isSpread(List<Integer> indices, int apart) {
        int[] starts = indices.stream().mapToInt(at -> blocks.get(at).start()).toArray();
        int length = blocks.get(blocks.size() - 1).end() - blocks.get(0).start();
        long far = IntStream.range(1, starts.length)
                .filter(at -> starts[at] - starts[at - 1] >= apart)
                .count();
        return 2 * far >= starts.length && starts[starts.length - 1] - starts[0] >= length / 3;
    }

    /** If most numbers of a series have a title on the next line, that line is part of the heading. */
    private void addTitles(List<Candidate> series) {
        Predicate<Candidate> titled = each -> each.line().title().isEmpty()
                && !ranks.containsKey(each.index() + 1)
                && isTitle(lines.get(each.index() + 1));
        if (most(series, titled)) {
            series.stream().filter(titled).forEach(each -> ends.put(each.index(), each.index() + 1));
        }
    }

    /** "Preface" and "Epilogue" have no number, but are headings in a book that has others. */
    private List<Integer> prefaces() {
        return aboveProse(HeadingLine::isPreface)
                .filter(at -> !ends.containsValue(at))
                .boxed()
                .toList();
    }

    /** Titles in capitals, as a book of tales has. A line that comes twice is a running head or a signature. */
    private List<Integer> inCapitals() {
        List<Integer> titles =
                aboveProse(CAPITALS.asMatchPredicate())
                        .boxed()
                        .collect(Collectors.groupingBy(lines::get))
                        .values()
                        .stream()
                        .filter(same -> same.size() == 1)
                        .map(same -> same.get(0))
                        .sorted()
                        .toList();
        return titles.size() >= FEWEST_UNNAMED && isSpread(titles, CHAPTER) ? titles : List.of();
    }

    private IntStream aboveProse(Predicate<String> test) {
        return IntStream.range(0, blocks.size() - 1)
                .filter(at -> !lines.get(at).isEmpty() && test.test(lines.get(at)) && isProse(at + 1));
    }

    private boolean isProse(int index) {
        String line = lines.get(index);
        return line.isEmpty() || (!isTitle(line) && HeadingLine.of(line).isEmpty());
    }

    /** A line that does not end as a sentence does, or that has capitals as "The Law of the Club." has. */
    private static boolean isTitle(String line) {
        return line.chars().anyMatch(Character::isLetter)
                && (!SENTENCE.matcher(line).matches()
                        || line.chars().noneMatch(Character::isLowerCase)
                        || (Character.isUpperCase(line.charAt(0))
                                && Arrays.stream(line.split(" "))
                                        .allMatch(word -> !Character.isLowerCase(word.charAt(0))
                                                || LayoutWords.has("common", word))));
    }

    private static boolean most(List<Candidate> series, Predicate<Candidate> test) {
        return 2 * series.stream().filter(test).count() > series.size();
    }
}
