package org.arpent.metric;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** The metrics as their definitions read, with no table and no care for speed. Each gives a recall's numerator. */
final class Plain {
    private Plain() {}

    /** For each entity, its size less the number of pieces into which the other side cuts it. */
    static Fraction muc(List<List<Integer>> key, List<List<Integer>> response) {
        long sum = 0;
        for (List<Integer> entity : key) {
            sum += entity.size()
                    - entity.stream()
                            .map(m -> entityOf(m, response).isEmpty() ? List.of(m) : entityOf(m, response))
                            .distinct()
                            .count();
        }
        return Fraction.of(sum);
    }

    static Fraction bCubed(List<List<Integer>> key, List<List<Integer>> response) {
        Fraction sum = Fraction.ZERO;
        for (List<Integer> entity : key) {
            for (int mention : entity) {
                sum = sum.plus(Fraction.of(common(entity, entityOf(mention, response)), entity.size()));
            }
        }
        return sum;
    }

    static Fraction lea(List<List<Integer>> key, List<List<Integer>> response) {
        Fraction sum = Fraction.ZERO;
        Set<List<Integer>> found = links(response, true);
        for (List<Integer> entity : key) {
            Set<List<Integer>> wanted = links(List.of(entity), true);
            sum = sum.plus(
                    entity.size() == 1
                            ? Fraction.of(response.contains(entity) ? 1 : 0)
                            : Fraction.of(entity.size() * common(wanted, found), wanted.size()));
        }
        return sum;
    }

    /** Tries every alignment. */
    static Fraction ceaf(
            List<List<Integer>> key,
            List<List<Integer>> response,
            BiFunction<List<Integer>, List<Integer>, Fraction> likeness) {
        if (key.isEmpty()) {
            return Fraction.ZERO;
        }
        List<List<Integer>> rest = key.subList(1, key.size());
        Fraction best = ceaf(rest, response, likeness);
        for (List<Integer> partner : response) {
            List<List<Integer>> others = new ArrayList<>(response);
            others.remove(partner);
            Fraction total = likeness.apply(key.get(0), partner).plus(ceaf(rest, others, likeness));
            best = total.compareTo(best) > 0 ? total : best;
        }
        return best;
    }

    /** The pairs of mentions within one entity, or across two. */
    static Set<List<Integer>> links(List<List<Integer>> entities, boolean within) {
        List<int[]> copies = new ArrayList<>();
        for (int e = 0; e < entities.size(); e++) {
            for (int mention : entities.get(e)) {
                copies.add(new int[] {mention, e});
            }
        }
        Set<List<Integer>> links = new HashSet<>();
        for (int[] a : copies) {
            for (int[] b : copies) {
                if (a != b && (a[1] == b[1]) == within) {
                    links.add(List.of(Math.min(a[0], b[0]), Math.max(a[0], b[0])));
                }
            }
        }
        return links;
    }

    static <T> long common(Collection<T> a, Collection<T> b) {
        return a.stream().filter(b::contains).count();
    }

    private static List<Integer> entityOf(int mention, List<List<Integer>> entities) {
        return entities.stream().filter(e -> e.contains(mention)).findFirst().orElse(List.of());
    }
}
