package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.arpent.assignment.Assignment;

/** Pairs the zeros of each sentence by what they depend on, wherever in it each side has put them. */
final class ZeroPairing {
    private static final double RELATION_WEIGHT = 10;

    private ZeroPairing() {}

    /** Pairs by the best total of 10 F(parents with their relations) + F(parents). */
    static List<BestPairing.MentionPair> of(AlignedEntities key, AlignedEntities response) {
        List<BestPairing.MentionPair> pairs = new ArrayList<>();
        Map<Integer, List<AlignedMention>> candidates = bySentence(response);
        bySentence(key)
                .forEach((sentence, zeros) ->
                        pairs.addAll(pair(key, zeros, response, candidates.getOrDefault(sentence, List.of()))));
        return pairs;
    }

    /** Only zeros that share a parent are at all alike, so no others are weighed. */
    private static List<BestPairing.MentionPair> pair(
            AlignedEntities key,
            List<AlignedMention> zeros,
            AlignedEntities response,
            List<AlignedMention> candidates) {
        List<Set<String>> offered =
                candidates.stream().map(zero -> dependencies(response, zero)).toList();
        Map<String, List<Integer>> byParent = new HashMap<>();
        for (int r = 0; r < offered.size(); r++) {
            for (String parent : parents(offered.get(r))) {
                byParent.computeIfAbsent(parent, first -> new ArrayList<>()).add(r);
            }
        }
        List<Assignment.Edge> edges = new ArrayList<>();
        for (int k = 0; k < zeros.size(); k++) {
            Set<String> wanted = dependencies(key, zeros.get(k));
            Set<Integer> siblings = new TreeSet<>();
            parents(wanted).forEach(parent -> siblings.addAll(byParent.getOrDefault(parent, List.of())));
            for (int r : siblings) {
                edges.add(new Assignment.Edge(k, r, similarity(wanted, offered.get(r))));
            }
        }
        return BestPairing.solve(zeros, candidates, edges);
    }

    private static Map<Integer, List<AlignedMention>> bySentence(AlignedEntities side) {
        return side.mentions().stream()
                .filter(AlignedMention::zero)
                .collect(Collectors.groupingBy(zero -> side.aligned().sentence(zero.head())));
    }

    private static Set<String> dependencies(AlignedEntities side, AlignedMention zero) {
        return Arrays.stream(side.aligned().word(zero.head()).deps().split("\\|"))
                .filter(dependency -> dependency.contains(":"))
                .collect(Collectors.toSet());
    }

    private static double similarity(Set<String> key, Set<String> response) {
        return RELATION_WEIGHT * f1(key, response) + f1(parents(key), parents(response));
    }

    private static Set<String> parents(Set<String> dependencies) {
        return dependencies.stream()
                .map(dependency -> dependency.substring(0, dependency.indexOf(':')))
                .collect(Collectors.toSet());
    }

    private static double f1(Set<String> key, Set<String> response) {
        long shared = key.stream().filter(response::contains).count();
        return shared == 0 ? 0 : 2.0 * shared / (key.size() + response.size());
    }
}
