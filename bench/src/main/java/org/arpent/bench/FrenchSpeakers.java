package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.arpent.Entity;
import org.arpent.Resolution;
import org.arpent.Resolver;

/**
 * The share of the quotations of fr-quotations' dev texts that go to the right speaker, counting each part of
 * one that a tag interrupts. An entity stands for the
 * character who has most of its mentions; one mention is enough only for a character who has at most two.
 * Arguments: MODEL DATA.
 */
public final class FrenchSpeakers {
    private FrenchSpeakers() {}

    public static void main(String[] args) throws IOException {
        Resolver resolver = Resolver.named(args[0]);
        long right = 0;
        int all = 0;
        try (Stream<Path> files = Files.list(Path.of(args[1], "fr-quotations/dev"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".txt")).toList()) {
                SpeakerKey key = SpeakerKey.ofText(file);
                Resolution result = resolver.resolve(key.document());
                List<String> characters = characters(key, result);
                all += key.speakers().size();
                right += key.speakers().entrySet().stream()
                        .filter(said -> result.quotations().stream().anyMatch(found -> {
                            int middle = (said.getKey().start() + said.getKey().end()) / 2;
                            return found.start() <= middle
                                    && middle < found.end()
                                    && found.speaker().stream()
                                            .anyMatch(
                                                    id -> characters.get(id - 1).equals(said.getValue()));
                        }))
                        .count();
            }
        }
        System.out.printf("speakers %.1f of %d%n", 100.0 * right / all, all);
    }

    /** The character that each entity stands for, or the empty string. */
    private static List<String> characters(SpeakerKey key, Resolution result) {
        Map<Integer, String> byEnd = key.charactersByEnd();
        Map<String, Integer> sizes = new HashMap<>();
        key.characters().values().forEach(character -> sizes.merge(character, 1, Integer::sum));
        return result.entities().stream()
                .map(entity -> votes(entity, byEnd).entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .filter(best -> best.getValue() > 1 || sizes.getOrDefault(best.getKey(), 0) <= 2)
                        .map(Map.Entry::getKey)
                        .orElse(""))
                .toList();
    }

    private static Map<String, Integer> votes(Entity entity, Map<Integer, String> byEnd) {
        Map<String, Integer> votes = new TreeMap<>();
        entity.mentions().stream()
                .filter(mention -> byEnd.containsKey(mention.end()))
                .forEach(mention -> votes.merge(byEnd.getOrDefault(mention.end(), ""), 1, Integer::sum));
        return votes;
    }
}
