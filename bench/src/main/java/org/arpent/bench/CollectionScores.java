package org.arpent.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.arpent.CollectedEntity;
import org.arpent.Entity;
import org.arpent.EntityCollector;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.support.io.Json;

/**
 * Whether the names of one entity get one key across a collection: B-cubed over MEANTIME's names, beside the baseline that
 * joins equal strings. Arguments: DATA MODEL.
 */
public final class CollectionScores {
    /** A name, with its true entity and the one that it was given. */
    private record Labels(String truth, String found) {}

    private final List<Labels> strings = new ArrayList<>();
    private final List<Labels> keys = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        CollectionScores scores = new CollectionScores(Path.of(args[0]), Resolver.named(args[1]));
        print("Equal strings", scores.strings);
        print("Keys", scores.keys);
    }

    CollectionScores(Path data, Resolver plain) throws IOException {
        List<Json> documents = Files.readAllLines(data.resolve("en-meantime/dev/meantime-dev.jsonl")).stream()
                .map(line -> Json.parse(line.getBytes(StandardCharsets.UTF_8)))
                .toList();
        EntityCollector collector = new EntityCollector();
        documents.forEach(
                document -> collector.add(plain.resolve(document.get("text").text())));
        Resolver keyed = plain.withEntities(
                collector.entities().stream().map(CollectedEntity::entity).toList());
        for (Json document : documents) {
            String text = document.get("text").text();
            Resolution result = keyed.resolve(text);
            for (Json name : document.get("names").list()) {
                int start =
                        text.offsetByCodePoints(0, name.get("start").number().intValue());
                int end = text.offsetByCodePoints(0, name.get("end").number().intValue());
                String truth = name.get("entity").text();
                strings.add(new Labels(
                        truth,
                        text.substring(start, end).toLowerCase(Locale.ROOT).replaceFirst("^the ", "")));
                keys.add(new Labels(truth, keyAt(end, result, document.get("id").text())));
            }
        }
    }

    /** That of the keys, in percent. */
    double f1() {
        return f1(keys);
    }

    private static double f1(List<Labels> names) {
        return 2 / (1 / share(names, Labels::found) + 1 / share(names, Labels::truth));
    }

    /** That of the shortest mention that holds a name's last letter. An entity without a key is alone in its document. */
    private static String keyAt(int end, Resolution result, String document) {
        return result.entities().stream()
                .flatMap(entity -> entity.mentions().stream()
                        .filter(mention -> mention.start() < end && end <= mention.end())
                        .map(mention -> Map.entry(mention.end() - mention.start(), entity)))
                .min(Comparator.comparingInt(Map.Entry<Integer, Entity>::getKey))
                .map(Map.Entry::getValue)
                .map(entity -> entity.key().isEmpty() ? document + " entity " + entity.id() : entity.key())
                .orElse(document + " offset " + end);
    }

    private static void print(String way, List<Labels> names) {
        double precision = share(names, Labels::found);
        double recall = share(names, Labels::truth);
        System.out.printf("%-14s precision %.1f, recall %.1f, F1 %.1f%n", way, precision, recall, f1(names));
    }

    /** The mean percentage, of the names that share one label with a name, that share the other too. */
    private static double share(List<Labels> names, Function<Labels, String> label) {
        Map<Labels, Long> both = names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Map<String, Long> one = names.stream().collect(Collectors.groupingBy(label, Collectors.counting()));
        return names.stream()
                .collect(Collectors.averagingDouble(
                        name -> 100.0 * both.getOrDefault(name, 0L) / one.getOrDefault(label.apply(name), 1L)));
    }
}
