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

    private CollectionScores() {}

    public static void main(String[] args) throws IOException {
        List<Json> documents = Files.readAllLines(Path.of(args[0], "en-meantime/dev/meantime-dev.jsonl")).stream()
                .map(line -> Json.parse(line.getBytes(StandardCharsets.UTF_8)))
                .toList();
        Resolver plain = Resolver.named(args[1]);
        EntityCollector collector = new EntityCollector();
        documents.forEach(
                document -> collector.add(plain.resolve(document.get("text").text())));
        Resolver keyed = plain.withEntities(
                collector.entities().stream().map(CollectedEntity::entity).toList());
        List<Labels> strings = new ArrayList<>();
        List<Labels> keys = new ArrayList<>();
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
        print("Equal strings", strings);
        print("Keys", keys);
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
        System.out.printf(
                "%-14s precision %.1f, recall %.1f, F1 %.1f%n",
                way, precision, recall, 2 * precision * recall / (precision + recall));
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
