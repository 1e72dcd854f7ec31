package org.arpent.resolution.name;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Joins the names of a collection's people, the most telling first, as {@link PeopleClustering} does those of a text. A
 * name joins the one person whom it fits. If it fits several, a full name is a person of its own ("George Bush"), and a
 * part of one ("Mr. Smith") is nobody's, and is left to each document.
 */
final class CollectedPeople {
    /** A name that has more namesakes is not compared with them, which keeps the time linear. */
    private static final int MOST_NAMESAKES = 32;

    private final List<CollectedName> names;

    /** The names that have been placed: by family name, by given name, and by family name with given name or initial. */
    private final Map<String, List<CollectedName>> filed = new HashMap<>();

    CollectedPeople(Collection<CollectedName> all) {
        names = all.stream()
                .filter(name -> name.isPerson() && !name.shared && (name.row.known != null || !name.row.uses.isEmpty()))
                .filter(name -> name.row.known != null || name.row.names.size() == 1)
                .sorted(Comparator.comparingInt(CollectedPeople::turn)
                        .thenComparingInt(name -> -name.tally().documents()))
                .toList();
    }

    private static int turn(CollectedName name) {
        PersonName person = person(name);
        if (name.isFull()) {
            return person.first().length() == 1 ? 0 : -person.parts().size();
        }
        return person.title().exists() ? 1 : 2;
    }

    private static PersonName person(CollectedName name) {
        return Objects.requireNonNull(name.asPerson);
    }

    void join() {
        for (CollectedName name : names) {
            if (name.isFull()) {
                placeFull(name);
            } else {
                placePart(name);
            }
        }
    }

    private void placeFull(CollectedName name) {
        PersonName own = person(name);
        List<String> keys =
                givenKeys(name).map(given -> own.last() + " " + given).toList();
        List<TableRow> fitting =
                fitting(name, keys, other -> other.suffix().equals(own.suffix()) && own.agreesWith(other, name.words));
        // What is within a longer name, as "Mary Ann" in "Mary Ann Evans", joins it only if its documents say so.
        TableRow longer = name.uses.isEmpty() ? name.row : name.uses.get(0).fullest().row;
        if (2 * name.documentsWith(longer) > name.tally().documents()) {
            TableRow.join(longer, name.row);
        } else if (fitting.size() == 1) {
            TableRow.join(fitting.get(0), name.row);
        }
        Set<String> words = new HashSet<>(keys);
        words.addAll(List.of(
                own.last(), " " + own.first(), own.last() + " " + own.first().charAt(0)));
        words.forEach(
                word -> filed.computeIfAbsent(word, any -> new ArrayList<>(1)).add(name));
    }

    private static Stream<String> givenKeys(CollectedName name) {
        return name.words.givenNameKeys(person(name).first()).stream();
    }

    private void placePart(CollectedName name) {
        PersonName own = person(name);
        // "Prince William" is not just any William.
        List<String> keys = own.title().exists() ? List.of(own.last()) : List.of(own.last(), " " + own.last());
        List<TableRow> fitting = fitting(name, keys, other -> true);
        if (fitting.isEmpty()) {
            filed.computeIfAbsent(own.last(), any -> new ArrayList<>(1)).add(name);
        } else if (fitting.size() == 1) {
            TableRow.join(fitting.get(0), name.row);
        } else if (name.row.known == null) {
            name.row.uses.clear();
        }
    }

    /** The rows, filed under these keys, that have no name against this one. Too many namesakes all count as fitting. */
    private List<TableRow> fitting(CollectedName name, List<String> keys, Predicate<PersonName> agrees) {
        List<CollectedName> namesakes = keys.stream()
                .flatMap(key -> filed.getOrDefault(key, List.of()).stream().limit(MOST_NAMESAKES + 1))
                .toList();
        return namesakes.stream()
                .map(other -> other.row)
                .distinct()
                .filter(row -> namesakes.size() > MOST_NAMESAKES || fits(name, row, agrees))
                .toList();
    }

    private static boolean fits(CollectedName name, TableRow row, Predicate<PersonName> agrees) {
        return row.names.stream().filter(other -> other.asPerson != null).allMatch(other -> {
            boolean twoGenders = !name.gender().isEmpty()
                    && !other.gender().isEmpty()
                    && !name.gender().equals(other.gender());
            return !twoGenders
                    && !person(name).clashesWith(person(other))
                    && (!other.isFull() || agrees.test(person(other)));
        });
    }
}
