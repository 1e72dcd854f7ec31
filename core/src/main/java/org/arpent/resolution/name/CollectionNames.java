package org.arpent.resolution.name;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.document.KnownEntity;
import org.arpent.language.Language;
import org.arpent.resolution.mention.EntityType;

/**
 * Gathers the names of many documents, and then groups them as {@link Naming} does those of one. It keeps a {@link Tally}
 * for each spelling, and nothing else of a document. For one thread.
 */
public final class CollectionNames {
    /** A row of the table, with how many documents name it and how often they mention it. */
    public record Counted(KnownEntity entity, int documents, long mentions) {}

    /** A spelling, in the documents whose fullest name for its bearer is {@code fullest}. */
    private record Use(String language, String spelling, String fullest, boolean person) {}

    private final List<KnownEntity> known;
    private final Map<String, Tally> byKey = new HashMap<>();
    private final Map<Use, Tally> uses = new LinkedHashMap<>();
    private final Map<String, Integer> languages = new LinkedHashMap<>();
    private int documents;

    /** Starts from the rows of an earlier table, which all stay. */
    public CollectionNames(List<KnownEntity> known) {
        this.known = List.copyOf(known);
        known.forEach(entity -> byKey.put(entity.key(), new Tally()));
    }

    public void add(DocumentNames names) {
        String language = Language.of(names.language()).code();
        languages.merge(language, 1, Integer::sum);
        for (DocumentNames.Group group : names.groups()) {
            boolean person = EntityType.ofLabel(group.type()) == EntityType.PERSON;
            String fullest = group.mentions().keySet().iterator().next();
            Tally listed = byKey.get(group.key());
            group.mentions().forEach((spelling, count) -> {
                Tally tally = listed != null
                        ? listed
                        : uses.computeIfAbsent(new Use(language, spelling, fullest, person), any -> new Tally());
                tally.add(documents, count, group);
            });
        }
        documents++;
    }

    /** The table for the documents so far, with those in most documents first. */
    public List<Counted> table() {
        Map<String, CollectedName> names = new LinkedHashMap<>();
        Set<TableRow> rows = new LinkedHashSet<>();
        String usual = languages.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
        known.forEach(entity -> rows.add(listed(entity, usual, names)));
        uses.forEach((use, tally) -> add(use, tally, names));
        new CollectedThings(names).join();
        new CollectedPeople(names.values()).join();
        names.values().forEach(name -> rows.add(name.row));
        return TableEntries.of(rows);
    }

    private TableRow listed(KnownEntity entity, String language, Map<String, CollectedName> names) {
        TableRow row = new TableRow(entity);
        boolean person = EntityType.ofLabel(entity.type()) == EntityType.PERSON;
        for (String spelling : KnownNames.namesOf(entity)) {
            CollectedName name = find(names, language, spelling, person);
            name.shared |= name.row.known != null && !name.row.equals(row);
            name.row = row;
            row.names.add(name);
        }
        if (!row.names.isEmpty()) {
            row.uses.add(new CollectedName.Use("", row.names.get(0), byKey.getOrDefault(entity.key(), new Tally())));
        }
        return row;
    }

    private static void add(Use use, Tally tally, Map<String, CollectedName> names) {
        CollectedName fullest = find(names, use.language(), use.fullest(), use.person());
        CollectedName own = use.spelling().equals(use.fullest())
                ? fullest
                : find(names, use.language(), use.spelling(), use.person());
        // The "Smith" of a document about John Smith says nothing of any other "Smith". Nor does a name that the
        // earlier table shares out.
        boolean onlyCounts = !own.equals(fullest) && ((use.person() && !own.isFull()) || own.shared);
        if (onlyCounts && !fullest.shared) {
            fullest.row.uses.add(new CollectedName.Use("", fullest, tally));
        } else if (!own.shared) {
            own.uses.add(new CollectedName.Use(use.spelling(), fullest, tally));
            own.row.uses.add(own.uses.get(own.uses.size() - 1));
        }
    }

    private static CollectedName find(
            Map<String, CollectedName> names, String language, String spelling, boolean person) {
        CollectedName spelled = new CollectedName(spelling, person, NameWords.of(Language.of(language)));
        CollectedName name = names.computeIfAbsent(spelled.identity(), any -> spelled);
        name.asPerson = name.asPerson == null ? spelled.asPerson : name.asPerson;
        return name;
    }
}
