package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.Resolution;
import org.arpent.Resolver;

/**
 * Scores a model on whole novels: whether each character's names are one entity, and who says each quotation. It does
 * so once unaided, and once with the key's characters as known entities. Arguments: MODEL DATA.
 */
public final class Novels {
    private static final int CAST = 15;
    private static final double WHOLE = 0.9;

    /** A use of a name: its character in the key, and its entity, which is negative and its own if no mention holds it. */
    private record Labelled(String character, int entity) {}

    private final NovelKey key;
    private final Resolution result;
    private final Map<Labelled, Integer> both = new LinkedHashMap<>();
    private final Map<String, Integer> inKey = new LinkedHashMap<>();
    private final Map<Integer, Integer> found = new HashMap<>();
    private final NameLabels labels = new NameLabels();

    Novels(NovelKey key, Resolution result) {
        this.key = key;
        this.result = result;
        int[] entityAt = new int[key.text().length()];
        // The shortest mention that holds a name's last letter decides, so the longest are painted first.
        result.entities().stream()
                .flatMap(entity -> entity.mentions().stream().map(mention -> Map.entry(mention, entity.id())))
                .sorted(Comparator.comparingInt(
                        entry -> entry.getKey().start() - entry.getKey().end()))
                .forEach(entry -> Arrays.fill(
                        entityAt, entry.getKey().start(), entry.getKey().end(), entry.getValue()));
        for (NovelKey.NameEnd name : key.names()) {
            int entity = entityAt[name.end() - 1] > 0 ? entityAt[name.end() - 1] : -name.end();
            both.merge(new Labelled(name.character(), entity), 1, Integer::sum);
            inKey.merge(name.character(), 1, Integer::sum);
            found.merge(entity, 1, Integer::sum);
            labels.add(name.character(), Integer.toString(entity));
        }
    }

    public static void main(String[] args) throws IOException {
        Resolver resolver = Resolver.named(args[0]);
        try (Stream<Path> files = Files.list(Path.of(args[1], "en-novels/dev"))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".txt"))
                    .sorted()
                    .toList()) {
                NovelKey key = NovelKey.read(file);
                new Novels(key, resolver.resolve(key.text())).print("unaided");
                new Novels(key, resolver.withEntities(key.characters()).resolve(key.text())).print("with the list");
            }
        }
    }

    private void print(String setting) {
        System.out.printf(
                "%-28s %-14s names %.1f, cast %d of %d, speakers %.1f%n",
                key.id(), setting, 100 * names(), cast(), CAST, 100 * speakers());
    }

    /** B-cubed F1 over the uses of names. */
    double names() {
        return labels.bCubed().f1();
    }

    /** How many of the most named characters have an entity that is theirs, nine names in ten both ways, and bears their name. */
    long cast() {
        Set<String> main = inKey.keySet().stream()
                .sorted(Comparator.comparingInt(character -> -inKey.getOrDefault(character, 0)))
                .limit(CAST)
                .collect(Collectors.toSet());
        return both.entrySet().stream()
                .filter(cell -> main.contains(cell.getKey().character())
                        && cell.getKey().entity() > 0)
                .filter(cell -> cell.getValue()
                        >= WHOLE
                                * Math.max(
                                        inKey.getOrDefault(cell.getKey().character(), 0),
                                        found.getOrDefault(cell.getKey().entity(), 0)))
                .filter(cell -> isRightlyNamed(cell.getKey()))
                .count();
    }

    private boolean isRightlyNamed(Labelled pair) {
        return key.characters().stream()
                .filter(character -> character.name().equals(pair.character()))
                .flatMap(NovelKey::namesOf)
                .anyMatch(result.entities().get(pair.entity() - 1).name()::equalsIgnoreCase);
    }

    /** The share of quotations given to an entity whose names are mostly the true speaker's. */
    double speakers() {
        Map<Integer, String> characterOf = new HashMap<>();
        both.entrySet().stream()
                .sorted(Map.Entry.<Labelled, Integer>comparingByValue().reversed())
                .forEach(cell -> characterOf.putIfAbsent(
                        cell.getKey().entity(), cell.getKey().character()));
        String[] said = new String[key.text().length()];
        result.quotations()
                .forEach(quotation -> Arrays.fill(
                        said,
                        quotation.start(),
                        quotation.end(),
                        characterOf.getOrDefault(quotation.speaker().orElse(0), "")));
        return key.speakers().entrySet().stream()
                .filter(quotation -> inKey.containsKey(quotation.getValue()))
                .mapToInt(quotation -> quotation.getValue().equals(said[quotation.getKey()]) ? 1 : 0)
                .average()
                .orElseThrow();
    }
}
