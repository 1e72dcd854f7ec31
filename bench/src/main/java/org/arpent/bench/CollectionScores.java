package org.arpent.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.arpent.CollectedEntity;
import org.arpent.Entity;
import org.arpent.EntityCollector;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.metric.Score;
import org.arpent.support.io.Json;

/**
 * Whether the names of one entity get one key across a collection: B-cubed over MEANTIME's names, beside the baseline that
 * joins equal strings. Arguments: DATA MODEL.
 */
public final class CollectionScores {
    private final NameLabels strings = new NameLabels();
    private final NameLabels keys = new NameLabels();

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
                strings.add(
                        truth,
                        text.substring(start, end).toLowerCase(Locale.ROOT).replaceFirst("^the ", ""));
                keys.add(truth, keyAt(end, result, document.get("id").text()));
            }
        }
    }

    /** That of the keys, in percent. */
    double f1() {
        return 100 * keys.bCubed().f1();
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

    private static void print(String way, NameLabels names) {
        Score score = names.bCubed();
        System.out.printf(
                "%-14s precision %.1f, recall %.1f, F1 %.1f%n",
                way, 100 * score.precision(), 100 * score.recall(), 100 * score.f1());
    }
}
