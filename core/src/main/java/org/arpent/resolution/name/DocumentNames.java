package org.arpent.resolution.name;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.arpent.analysis.tree.Parse;
import org.arpent.document.Span;
import org.arpent.language.Lexicon;
import org.arpent.resolution.link.Outcome;
import org.arpent.resolution.mention.CandidateMentions;
import org.arpent.resolution.mention.EntityType;
import org.arpent.support.io.Json;

/**
 * What one document brings to the table of a collection: its names, grouped by whom or what they stand for. The groups
 * are the {@link Naming}'s and not the entities, since one wrong link would otherwise join two rows for all documents.
 *
 * @param language the code of the language that it was read in
 */
public record DocumentNames(String language, List<Group> groups) {
    /**
     * The names of one person or thing.
     *
     * @param key that of the known entity that it is, or the empty string
     * @param type such as {@code person}, or the empty string
     * @param gender {@code feminine}, {@code masculine} or the empty string
     * @param guessed whether no dictionary has the name, so that its type rests on the words around it
     * @param mentions how many there are under each spelling, the fullest first. Pronouns and descriptions count for that
     */
    public record Group(String key, String type, String gender, boolean guessed, Map<String, Integer> mentions) {}

    /** As one line of JSON, for another process of the same release. */
    public String toJson() {
        List<List<Object>> rows = groups.stream()
                .map(group -> List.<Object>of(group.key, group.type, group.gender, group.guessed, group.mentions))
                .toList();
        return Json.print(Json.object("language", language, "groups", rows));
    }

    /** Throws {@link IllegalArgumentException} unless {@link #toJson} wrote it. */
    public static DocumentNames parse(String line) {
        Json json = Json.parse(line.getBytes(StandardCharsets.UTF_8));
        return new DocumentNames(json.get("language").text(), json.get("groups").list(row -> group(row.list())));
    }

    private static Group group(List<Json> cells) {
        Map<String, Integer> mentions =
                cells.size() == 5 ? cells.get(4).map(count -> count.integer(1, Integer.MAX_VALUE)) : Map.of();
        if (mentions.isEmpty()) {
            throw new IllegalArgumentException("this is no summary of a document's names");
        }
        return new Group(
                cells.get(0).text(),
                cells.get(1).text(),
                cells.get(2).text(),
                cells.get(3).flag(),
                mentions);
    }

    /** Gathers the names of a resolved text. */
    public static DocumentNames of(Naming naming, Outcome outcome) {
        CandidateMentions mentions = outcome.mentions();
        List<Referent> referents = referents(naming);
        int[] entityOf = outcome.entityOfMention();
        int[] unnamed = outcome.entities().stream().mapToInt(List::size).toArray();
        Map<Integer, Referent> firstNamed = new HashMap<>();
        for (Referent referent : referents) {
            for (NameUse use : referent.uses) {
                int mention = NameUse.of(use.words(), mentions).mention();
                if (mention >= 0 && entityOf[mention] >= 0) {
                    unnamed[entityOf[mention]]--;
                    firstNamed.putIfAbsent(entityOf[mention], referent);
                }
            }
        }
        Map<Referent, Integer> others = new HashMap<>();
        Map<Referent, String> gender = new HashMap<>();
        firstNamed.forEach((entity, referent) -> {
            others.merge(referent, Math.max(0, unnamed[entity]), Integer::sum);
            gender.put(
                    referent,
                    referent.type == EntityType.PERSON
                            ? UsualName.gender(outcome.entities().get(entity), mentions, referent)
                            : "");
        });
        List<Group> groups = new ArrayList<>();
        for (Referent referent : referents) {
            groups.add(new Group(
                    referent.known == null ? "" : referent.known.key(),
                    referent.type.label(),
                    gender.getOrDefault(referent, ""),
                    mentions.text()
                                    .lexicon()
                                    .senses(mentions.parse()
                                            .form(referent.uses.get(0).start()))
                                    .length
                            == 0,
                    spellings(referent, others.getOrDefault(referent, 0), mentions.parse(), naming.words())));
        }
        return new DocumentNames(mentions.text().language().code(), groups);
    }

    /** The known entities and the people, and then the things, of which a naming keeps only the surest. */
    private static List<Referent> referents(Naming naming) {
        List<Referent> referents = naming.referents().stream()
                .filter(referent -> referent.known != null || referent.type == EntityType.PERSON)
                .filter(referent -> !referent.uses.isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        BitSet taken = new BitSet();
        referents.forEach(referent ->
                referent.uses.forEach(use -> taken.set(use.start(), use.words().end())));
        ThingNames things = new ThingNames(
                naming.mentions(),
                naming.words(),
                referents.stream()
                        .filter(referent -> referent.type == EntityType.PERSON)
                        .flatMap(person -> person.nameParts().stream())
                        .collect(Collectors.toSet()));
        new ThingSpans(naming.mentions(), naming.words()).forEach(taken, things::add);
        referents.addAll(things.referents());
        referents.removeIf(
                referent -> referent.known == null && referent.uses.stream().allMatch(use -> namesNobody(use, naming)));
        return referents;
    }

    /** "Jr." and "Defense Minister" are someone else in each document, unlike "John Major". */
    private static boolean namesNobody(NameUse use, Naming naming) {
        Span name = use.words();
        Parse parse = naming.mentions().parse();
        Lexicon lexicon = naming.mentions().text().lexicon();
        String first = parse.key(name.start());
        if (!naming.words().suffix(Lexicon.key(use.spelling(parse))).isEmpty()) {
            return true;
        }
        return name.size() > 1
                && naming.words().isOffice(parse.key(name.end() - 1))
                && !naming.words().isTitle(first)
                && !GivenNames.isCommon(lexicon, first)
                && lexicon.senses(parse.form(name.start())).length > 0;
    }

    private static Map<String, Integer> spellings(Referent referent, int others, Parse parse, NameWords words) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        Comparator<NameUse> fullest = Comparator.comparingLong(use -> -use.words()
                .positions()
                .filter(word -> isTelling(parse.key(word), words))
                .count());
        referent.uses.stream()
                .sorted(fullest.thenComparingInt(use -> -use.words().size()).thenComparingInt(NameUse::start))
                .forEach(use -> counts.merge(use.spelling(parse), counts.isEmpty() ? 1 + others : 1, Integer::sum));
        return counts;
    }

    private static boolean isTelling(String key, NameWords words) {
        return !key.equals(".") && !words.isTitle(key) && !words.endsCompany(key);
    }
}
