package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.sf.extjwnl.JWNLException;
import org.arpent.language.HashedWordTable;
import org.arpent.language.Language;
import org.arpent.language.Lexicon;
import org.arpent.language.Taxonomy;

/** Compiles the lexicons of the bundled models from public name lists and WordNet. */
final class Lexicons {
    private static final int LEAST_BEARERS = 30;
    private static final int MOST_FAMILY_NAMES = 50_000;

    private Lexicons() {}

    static Lexicon english(Path lists) throws IOException, JWNLException {
        WordNet wordNet = WordNet.compile();
        List<String> families = Files.readAllLines(lists.resolve("en-census1990/dist.all.last")).stream()
                .map(line -> line.split(" ")[0])
                .toList();
        return new Lexicon(
                Language.of("en").featureWords(),
                givenNames(lists.resolve("en-ssa-given-names.tsv")),
                familyNames(families),
                wordNet.nouns(),
                wordNet.genders(),
                wordNet.verbs(),
                wordNet.taxonomy());
    }

    static Lexicon french(Path lists) throws IOException {
        List<String> families = rows(lists.resolve("fr-insee-family-names.tsv")).stream()
                .sorted(Comparator.comparingInt(row -> -Integer.parseInt(row[1])))
                .map(row -> row[0])
                .toList();
        return new Lexicon(
                Language.of("fr").featureWords(),
                givenNames(lists.resolve("fr-insee-given-names.tsv")),
                familyNames(families),
                HashedWordTable.EMPTY,
                HashedWordTable.EMPTY,
                HashedWordTable.EMPTY,
                Taxonomy.EMPTY);
    }

    /** The commoner given names of the English lexicon, as they are written. */
    static List<String> englishGivenNames(Path lists) throws IOException {
        return rows(lists.resolve("en-ssa-given-names.tsv")).stream()
                .filter(row -> Long.parseLong(row[1]) + Long.parseLong(row[2]) >= 10 * LEAST_BEARERS)
                .map(row -> row[0])
                .toList();
    }

    private static List<String[]> rows(Path table) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .toList();
    }

    /** From rows of a name, its women and its men. */
    private static HashedWordTable givenNames(Path table) throws IOException {
        Map<String, int[]> names = new HashMap<>();
        for (String[] row : rows(table)) {
            long women = Long.parseLong(row[1]);
            long all = women + Long.parseLong(row[2]);
            if (all >= LEAST_BEARERS) {
                names.put(Lexicon.key(row[0]), new int[] {(int) Math.round(10.0 * women / all), digits(all)});
            }
        }
        return HashedWordTable.of(names);
    }

    private static HashedWordTable familyNames(List<String> commonestFirst) {
        Map<String, int[]> names = new HashMap<>();
        for (int rank = 0; rank < Math.min(MOST_FAMILY_NAMES, commonestFirst.size()); rank++) {
            names.putIfAbsent(Lexicon.key(commonestFirst.get(rank)), new int[] {digits(rank + 1L)});
        }
        return HashedWordTable.of(names);
    }

    private static int digits(long number) {
        return Long.toString(number).length();
    }
}
