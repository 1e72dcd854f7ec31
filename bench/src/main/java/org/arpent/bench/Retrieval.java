package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.rewrite.Chunk;
import org.arpent.rewrite.Chunker;
import org.arpent.support.io.Json;

/**
 * How often a search by an entity's name puts the right piece first, with {@code chunk}'s context and with baselines that know
 * no coreference. All pieces of GUM dev and test and TNE dev go into one {@link Bm25} index, and {@link SearchKey} makes the
 * searches. Arguments: MODEL DATA [FOLDER]. The folder gets the pieces and searches, for {@code bench/dense.py}.
 */
public final class Retrieval {
    private static final int[] SIZES = {400, Chunker.DEFAULT_SIZE};
    private static final String TITLE_COMMENT = "meta::title = ";

    /** A Wikinews text begins with its headline and then its date. */
    private static final Pattern HEADLINE = Pattern.compile("(.{1,230}?) \\p{Lu}\\p{Ll}{2,8} \\d\\d?, 20\\d\\d");

    private static final Pattern CAPITALISED = Pattern.compile("(?U)(?<![.?!] )\\b\\p{Lu}\\w+");

    private record Sample(SearchKey key, Resolution resolution, String title) {}

    private record Query(SearchKey.Search search, int piece) {}

    /** One way to index the pieces, and how many of the words that it adds to a piece and its title are apt. */
    private static final class Way {
        final List<String> texts = new ArrayList<>();
        int added;
        int apt;
    }

    private final Map<String, Way> ways = new LinkedHashMap<>();
    private final List<Query> queries = new ArrayList<>();
    private final Random random = new Random(1);
    private int pieces;

    private Retrieval() {}

    public static void main(String[] args) throws IOException {
        Resolver resolver = Resolver.named(args[0]);
        List<Sample> samples = new ArrayList<>();
        for (Annotated key : new Corpora(Path.of(args[1])).read("en-gum/dev", "en-gum/test", "en-tne/dev")) {
            Resolution resolution = resolver.resolve(key.document().text());
            samples.add(new Sample(new SearchKey(key, resolution), resolution, title(key)));
        }
        for (int size : SIZES) {
            Retrieval index = new Retrieval();
            samples.forEach(
                    sample -> index.add(sample, Chunker.DEFAULT.withSize(size).withTitle(sample.title())));
            index.print(size);
            if (args.length > 2) {
                index.export(Files.createDirectories(Path.of(args[2])).resolve(args[0] + "-" + size + ".json"));
            }
        }
    }

    private static String title(Annotated key) {
        Matcher headline = HEADLINE.matcher(key.document().text());
        return key.document().sentences().get(0).comments().stream()
                .filter(comment -> comment.contains(TITLE_COMMENT))
                .map(comment -> comment.substring(comment.indexOf(TITLE_COMMENT) + TITLE_COMMENT.length()))
                .findFirst()
                .orElseGet(() -> headline.lookingAt() ? headline.group(1) : "");
    }

    private void add(Sample sample, Chunker chunker) {
        String before = "";
        for (Chunk piece : chunker.chunk(sample.resolution())) {
            sample.key().searches(piece, random).forEach(search -> queries.add(new Query(search, pieces)));
            String titled = sample.title() + "\n\n" + piece.body();
            Set<String> held = Set.copyOf(SearchKey.words(titled));
            Set<String> apt = sample.key().aptWords(piece);
            String capitalised = CAPITALISED
                    .matcher(before)
                    .results()
                    .map(MatchResult::group)
                    .filter(word -> !held.containsAll(SearchKey.words(word)))
                    .distinct()
                    .collect(Collectors.joining(" "));
            add("bare", piece.body(), held, apt);
            add("title", titled, held, apt);
            add("title and capitals", capitalised + "\n" + titled, held, apt);
            add("chunk", piece.text(), held, apt);
            before = piece.body();
            pieces++;
        }
    }

    private void add(String label, String text, Set<String> held, Set<String> apt) {
        Way way = ways.computeIfAbsent(label, any -> new Way());
        Set<String> added = new HashSet<>(SearchKey.words(text));
        added.removeAll(held);
        way.texts.add(text);
        way.added += added.size();
        way.apt += (int) added.stream().filter(apt::contains).count();
    }

    private void print(int size) {
        long hidden = queries.stream().filter(query -> query.search().hidden()).count();
        System.out.printf(
                Locale.ROOT,
                "size %d: %d pieces, %d hidden and %d other searches%n%-20s hidden  named    apt%n",
                size,
                pieces,
                hidden,
                queries.size() - hidden,
                "");
        ways.forEach((label, way) -> {
            Bm25 index = new Bm25(way.texts.stream().map(SearchKey::words).toList());
            Map<Boolean, Double> first = queries.stream()
                    .collect(Collectors.partitioningBy(
                            query -> query.search().hidden(),
                            Collectors.averagingInt(query -> index.putsFirst(
                                            SearchKey.words(query.search().text()), query.piece())
                                    ? 100
                                    : 0)));
            System.out.printf(
                    Locale.ROOT,
                    "%-20s %6.1f %6.1f %6s%n",
                    label,
                    first.get(true),
                    first.get(false),
                    way.added == 0 ? "" : String.format(Locale.ROOT, "%.1f", 100.0 * way.apt / way.added));
        });
    }

    private void export(Path file) throws IOException {
        Map<String, Object> texts = new LinkedHashMap<>();
        ways.forEach((label, way) -> texts.put(label, way.texts));
        List<?> searches = queries.stream()
                .map(query -> Json.object(
                        "text", query.search().text(), "hidden", query.search().hidden(), "piece", query.piece()))
                .toList();
        Files.write(file, Json.toBytes(Json.object("ways", texts, "searches", searches)));
    }
}
