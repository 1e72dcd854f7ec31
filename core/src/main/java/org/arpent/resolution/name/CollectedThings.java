package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.arpent.resolution.mention.EntityType;
import org.jspecify.annotations.Nullable;

/**
 * Joins the short names of a collection's things to the long ones. A long name claims a short one if {@link ThingNames}
 * joined the two in enough documents, or if the short one is its beginning or its end in one of the usual ways.
 * A name with one claimant joins it. With several, it goes to each in the documents that
 * have both.
 */
final class CollectedThings {
    /** A claimant that is so many times rarer than another does not count. */
    private static final int SLIGHT = 5;

    /** Shorter initials are too often someone else's. */
    private static final int TELLING_INITIALS = 3;

    private final Map<String, CollectedName> names;
    private final Map<String, List<CollectedName>> byPart = new HashMap<>();
    private final Map<String, List<CollectedName>> byInitials = new HashMap<>();

    /** Takes all names, by their identities. */
    CollectedThings(Map<String, CollectedName> names) {
        this.names = names;
        things().filter(name -> name.asThing.keys().size() > 1).forEach(this::file);
    }

    private Stream<CollectedName> things() {
        return names.values().stream()
                .filter(name ->
                        !name.shared && !name.isSurelyPerson() && (name.row.known != null || !name.uses.isEmpty()));
    }

    private void file(CollectedName name) {
        List<String> keys = name.asThing.keys();
        boolean trade = true;
        for (int cut = keys.size() - 1; cut > 0; cut--) {
            trade &= name.words.namesTrade(keys.get(cut));
            CollectedName before = names.get(String.join(" ", keys.subList(0, cut)));
            CollectedName after = names.get(String.join(" ", keys.subList(cut, keys.size())));
            if (before != null && after != null && isPlaced(before, after, name)) {
                byPart.computeIfAbsent(before.identity(), any -> new ArrayList<>())
                        .add(name);
            }
            if (before != null && beginsFor(before, name, trade)) {
                byPart.computeIfAbsent(before.identity(), any -> new ArrayList<>())
                        .add(name);
            }
            if (after != null && endsFor(after, name, before)) {
                byPart.computeIfAbsent(after.identity(), any -> new ArrayList<>())
                        .add(name);
            }
        }
        if (!name.isPerson()) {
            byInitials
                    .computeIfAbsent(name.asThing.initials(), any -> new ArrayList<>())
                    .add(name);
        }
    }

    /**
     * "Nordwind" is "Nordwind Energy". Where the rest is no trade, the two must be of one type, and the short name not much
     * the commoner: a well-known firm is not its little-known foundation.
     */
    private static boolean beginsFor(CollectedName start, CollectedName whole, boolean trade) {
        // "Shares in Nordwind" makes a place of it.
        boolean place = start.type() == EntityType.PLACE
                && (start.row.known != null || !start.tally().hasGuessedType());
        if (place || whole.type() == EntityType.PLACE) {
            return false;
        }
        return trade
                || (start.type() == whole.type()
                        && !whole.isPerson()
                        && 2 * whole.tally().documents() >= start.tally().documents());
    }

    /** A place of several words, followed by the one that it lies in: "Buenos Aires Argentina". */
    private static boolean isPlaced(CollectedName start, CollectedName end, CollectedName whole) {
        return start.asThing.keys().size() > 1
                && Stream.of(start, end, whole).allMatch(name -> name.type() == EntityType.PLACE);
    }

    /** A name may drop its maker ("Nordwind X9"), its country ("US Postal Service") or its kind ("Hurricane Ida"). */
    private static boolean endsFor(CollectedName end, CollectedName whole, @Nullable CollectedName before) {
        EntityType first = before == null ? EntityType.UNKNOWN : before.type();
        if (end.type() == EntityType.PLACE || end.isPerson()) {
            return false;
        }
        if (end.type() == EntityType.ORGANIZATION) {
            return first == EntityType.PLACE && end.asThing.keys().size() > 1;
        }
        return first == EntityType.ORGANIZATION
                || (end.type() == EntityType.EVENT && whole.type() == EntityType.EVENT && before == null);
    }

    /** Settles the abbreviations, and then the longest names first, so that a short one meets whole rows. */
    void join() {
        things().filter(CollectedName::isAbbreviation).forEach(this::settle);
        joinBySynonyms();
        things().filter(name -> !name.isAbbreviation())
                .sorted(Comparator.comparingInt(name -> -name.asThing.keys().size()))
                .forEach(this::settle);
    }

    /** Where "UN" is "United Nations", "UN Security Council" is "United Nations Security Council". */
    private void joinBySynonyms() {
        Map<List<Object>, CollectedName> first = new HashMap<>();
        Map<CollectedName, CollectedName> synonyms = new LinkedHashMap<>();
        things().forEach(name -> {
            List<String> keys = name.asThing.keys();
            for (int cut = 1; cut < keys.size(); cut++) {
                CollectedName start = names.get(String.join(" ", keys.subList(0, cut)));
                if (start != null && start.row.names.size() > 1) {
                    synonyms.put(
                            name,
                            first.computeIfAbsent(List.of(start.row, keys.subList(cut, keys.size())), any -> name));
                }
            }
        });
        synonyms.forEach((name, other) -> TableRow.join(other.row, name.row));
    }

    private void settle(CollectedName name) {
        if (name.isAbbreviation()) {
            // Two names with one abbreviation and one first word differ by a slip, or as British and American do.
            Map<String, CollectedName> byFirstWord = new HashMap<>();
            for (CollectedName.Use use : name.uses) {
                CollectedName whole = use.fullest();
                TableRow.join(byFirstWord.computeIfAbsent(whole.asThing.keys().get(0), any -> whole).row, whole.row);
            }
        }
        List<TableRow> claimants = claimants(name);
        if (claimants.size() == 1) {
            TableRow.join(claimants.get(0), name.row);
        } else if (claimants.size() > 1 && name.row.known == null) {
            share(name, claimants);
        }
    }

    private List<TableRow> claimants(CollectedName name) {
        Map<TableRow, Integer> together = new LinkedHashMap<>();
        name.uses.stream()
                .filter(use -> !use.fullest().row.equals(name.row))
                .forEach(use -> together.merge(use.fullest().row, use.tally().documents(), Integer::sum));
        boolean abbreviation = name.isAbbreviation();
        // Most documents leave an abbreviation unexplained, but a first word should mostly come with the whole name.
        int share = abbreviation ? 2 * SLIGHT : 2;
        Map<TableRow, Integer> weights = new LinkedHashMap<>(together);
        weights.values().removeIf(count -> share * count < name.tally().documents() && !(abbreviation && count > 1));
        for (CollectedName longer : byPart.getOrDefault(name.identity(), List.of())) {
            weights.put(longer.row, longer.row.weight());
        }
        weights.remove(name.row);
        List<CollectedName> spelledOut = byInitials.getOrDefault(name.identity(), List.of());
        if (weights.isEmpty()
                && abbreviation
                && name.identity().length() >= TELLING_INITIALS
                && spelledOut.size() == 1
                && spelledOut.get(0).type() == name.type()) {
            return List.of(spelledOut.get(0).row);
        }
        int most = weights.values().stream().max(Integer::compare).orElse(0);
        weights.values().removeIf(weight -> SLIGHT * weight < most);
        return List.copyOf(weights.keySet());
    }

    /** The documents that have the name alone keep it as a row of its own, if they are at least half. */
    private static void share(CollectedName name, List<TableRow> claimants) {
        int claimed = 0;
        for (CollectedName.Use use : name.uses) {
            if (claimants.contains(use.fullest().row) && name.row.uses.remove(use)) {
                use.fullest().row.uses.add(use);
                claimed += use.tally().documents();
            }
        }
        if (name.row.weight() < claimed) {
            name.row.uses.clear();
        }
    }
}
