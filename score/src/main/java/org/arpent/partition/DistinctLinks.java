package org.arpent.partition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Links as the reference scorer counts them when a mention is repeated: as sets of pairs. A pair can then be both a
 * coreference link and a non-coreference link, and a mention can be linked to itself.
 */
final class DistinctLinks {
    /** The entities that hold a mention, once for each copy. Mentions of one place have the same links. */
    private record Place(List<Integer> key, List<Integer> response) {
        boolean isRepeated() {
            return key.size() > 1 || response.size() > 1;
        }
    }

    private Agreement together;
    private Agreement apart;

    private DistinctLinks(Links start) {
        together = start.coreference();
        apart = start.nonCoreference();
    }

    static Links count(NumberedEntities key, NumberedEntities response) {
        IntPredicate single = m -> key.entitiesOf(m).length <= 1 && response.entitiesOf(m).length <= 1;
        DistinctLinks links =
                new DistinctLinks(Links.of(new Overlap(key.only(single), response.only(single), Convention.CONLL)));
        Map<Place, Long> places = new HashMap<>();
        for (int m = 0; m < key.mentionRange(); m++) {
            places.merge(new Place(boxed(key.entitiesOf(m)), boxed(response.entitiesOf(m))), 1L, Long::sum);
        }
        List<Map.Entry<Place, Long>> counted = new ArrayList<>(places.entrySet());
        counted.removeIf(entry -> entry.getKey().isRepeated());
        for (Map.Entry<Place, Long> entry : places.entrySet()) {
            Place place = entry.getKey();
            if (place.isRepeated()) {
                links.addSelfLinks(place, entry.getValue());
                links.add(place, place, Links.pairs(entry.getValue()));
                counted.forEach(other -> links.add(place, other.getKey(), entry.getValue() * other.getValue()));
                counted.add(entry);
            }
        }
        return new Links(links.together, links.apart);
    }

    private void add(Place a, Place b, long count) {
        together = together.plus(count, meet(a.key, b.key, true), meet(a.response, b.response, true));
        apart = apart.plus(count, meet(a.key, b.key, false), meet(a.response, b.response, false));
    }

    private void addSelfLinks(Place place, long count) {
        boolean twiceInKey = Set.copyOf(place.key).size() < place.key.size();
        boolean twiceInResponse = Set.copyOf(place.response).size() < place.response.size();
        together = together.plus(count, twiceInKey, twiceInResponse);
        apart = apart.plus(count, meet(place.key, place.key, false), meet(place.response, place.response, false));
    }

    /** Whether an entity of {@code a} and one of {@code b} are the same, or else whether two of them differ. */
    private static boolean meet(List<Integer> a, List<Integer> b, boolean same) {
        for (int x : a) {
            for (int y : b) {
                if ((x == y) == same) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Integer> boxed(int[] entities) {
        return Arrays.stream(entities).boxed().toList();
    }
}
