package org.arpent.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.arpent.document.KnownEntity;
import org.arpent.support.io.CodePoints;
import org.arpent.support.io.Json;

/**
 * A novel of the Project Dialogism Novel Corpus (Vishnubhotla, Hammond and Hirst 2022), with its characters and the
 * speaker of each quotation. It serves to score, never to learn.
 *
 * @param speakers for the middle of each quotation's first part, the name of the character who says it
 */
record NovelKey(String id, String text, List<KnownEntity> characters, Map<Integer, String> speakers) {
    /** A name that only one character has, at the offset after its last letter. */
    record NameEnd(int end, String character) {}

    static NovelKey read(Path textFile) throws IOException {
        String id = textFile.getFileName().toString().replaceFirst("\\.txt$", "");
        String text = Files.readString(textFile);
        Json key = Json.parse(Files.readAllBytes(textFile.resolveSibling(id + ".key.json")));
        CodePoints points = new CodePoints(text);
        Map<Integer, String> speakers = new TreeMap<>();
        for (Json quotation : key.get("quotations").list(each -> each)) {
            quotation.get("spans").list(span -> span.list(at -> at.number().intValue())).stream()
                    .findFirst()
                    .ifPresent(span -> speakers.put(
                            points.toUnits((span.get(0) + span.get(1)) / 2),
                            quotation.get("speaker").text()));
        }
        return new NovelKey(id, text, key.get("characters").list(NovelKey::character), speakers);
    }

    private static KnownEntity character(Json row) {
        String gender = Map.of("F", "feminine", "M", "masculine")
                .getOrDefault(row.get("gender").text(), "");
        List<String> aliases = row.get("aliases").list(Json::text).stream()
                .filter(alias -> !alias.isBlank())
                .toList();
        return new KnownEntity(row.get("name").text(), aliases, "person", gender);
    }

    static Stream<String> namesOf(KnownEntity character) {
        return Stream.concat(Stream.of(character.name()), character.aliases().stream());
    }

    /** The uses of capitalised names, of which the longest wins where several begin together. */
    List<NameEnd> names() {
        Map<String, Set<String>> owners = new HashMap<>();
        characters.forEach(character -> namesOf(character)
                .filter(name -> name.matches("(?!The |A )\\p{Lu}.*"))
                .forEach(name ->
                        owners.computeIfAbsent(name, any -> new HashSet<>()).add(character.name())));
        String any = owners.keySet().stream()
                .sorted(Comparator.comparingInt(name -> -name.length()))
                .map(name -> Stream.of(name.split(" ")).map(Pattern::quote).collect(Collectors.joining("\\s+")))
                .collect(Collectors.joining("|"));
        List<NameEnd> names = new ArrayList<>();
        Pattern.compile("(?U)(?<!\\w)(?=\\p{Lu})(?:" + any + ")(?!\\w)")
                .matcher(text)
                .results()
                .forEach(found -> {
                    Set<String> who = owners.getOrDefault(found.group().replaceAll("\\s+", " "), Set.of());
                    if (who.size() == 1) {
                        names.add(new NameEnd(found.end(), who.iterator().next()));
                    }
                });
        return names;
    }
}
