package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.arpent.assignment.Assignment;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.document.Span;

/**
 * One document as a table with a row for each annotator and a column for each span that any of them marked. A cell holds
 * the entity in which that annotator put that mention.
 *
 * @param words the first annotator's words, whose shared positions the spans use
 * @param entities for each annotator, its entities as lists of columns. Of a span that it marked twice, the first counts
 */
record AnnotatorTable(AlignedWords words, List<Span> mentions, List<List<List<Integer>>> entities, List<int[]> cells) {
    /** In the cell of a mention that an annotator did not mark. */
    static final int UNMARKED = -1;

    static AnnotatorTable of(Collection<Annotated> annotations) {
        List<AlignedWords> aligned =
                AlignedWords.of(annotations.stream().map(Annotated::document).toList());
        Map<Span, Integer> columns = new LinkedHashMap<>();
        List<List<List<Integer>>> entities = new ArrayList<>();
        for (Annotated annotation : annotations) {
            AlignedWords words = aligned.get(entities.size());
            Set<Integer> seen = new HashSet<>();
            List<List<Integer>> own = new ArrayList<>();
            for (Chain chain : annotation.chains()) {
                List<Integer> entity = new ArrayList<>();
                for (Markable mention : chain.mentions()) {
                    int column = columns.computeIfAbsent(words.toShared(mention.span()), span -> columns.size());
                    if (seen.add(column)) {
                        entity.add(column);
                    }
                }
                if (!entity.isEmpty()) {
                    own.add(entity);
                }
            }
            entities.add(own);
        }
        List<int[]> cells =
                entities.stream().map(own -> row(own, columns.size())).toList();
        return new AnnotatorTable(aligned.get(0), List.copyOf(columns.keySet()), entities, cells);
    }

    private static int[] row(List<List<Integer>> entities, int columns) {
        int[] row = new int[columns];
        Arrays.fill(row, UNMARKED);
        for (int entity = 0; entity < entities.size(); entity++) {
            for (int mention : entities.get(entity)) {
                row[mention] = entity;
            }
        }
        return row;
    }

    int annotators() {
        return cells.size();
    }

    int entity(int annotator, int mention) {
        return cells.get(annotator)[mention];
    }

    /** How many annotators marked a mention. */
    int votes(int mention) {
        int votes = 0;
        for (int[] row : cells) {
            votes += row[mention] == UNMARKED ? 0 : 1;
        }
        return votes;
    }

    /**
     * A number from 1 for each entity of each annotator, the same for those that match. An annotator's entities take the
     * earlier annotators' numbers under the one-to-one pairing that keeps the most mentions, and else new ones.
     */
    List<int[]> numbers() {
        List<int[]> numbers = new ArrayList<>();
        // The number under which each mention was first marked; 0 until then.
        int[] firstNumbers = new int[mentions.size()];
        int highest = 0;
        for (List<List<Integer>> own : entities) {
            int[] aligned = align(own, firstNumbers, highest);
            for (int entity = 0; entity < aligned.length; entity++) {
                aligned[entity] = aligned[entity] == Assignment.NONE ? ++highest : aligned[entity] + 1;
                for (int mention : own.get(entity)) {
                    firstNumbers[mention] = firstNumbers[mention] == 0 ? aligned[entity] : firstNumbers[mention];
                }
            }
            numbers.add(aligned);
        }
        return numbers;
    }

    private static int[] align(List<List<Integer>> entities, int[] firstNumbers, int highest) {
        List<Assignment.Edge> edges = new ArrayList<>();
        for (int entity = 0; entity < entities.size(); entity++) {
            int row = entity;
            entities.get(entity).stream()
                    .filter(mention -> firstNumbers[mention] > 0)
                    .collect(Collectors.groupingBy(
                            mention -> firstNumbers[mention], TreeMap::new, Collectors.counting()))
                    .forEach((number, shared) -> edges.add(new Assignment.Edge(row, number - 1, shared.doubleValue())));
        }
        return Assignment.solve(entities.size(), highest, edges);
    }

    /** The mentions of one annotator's entity that the other marked too, by the other's entity. */
    Map<Integer, List<Integer>> pieces(List<Integer> entity, int other) {
        return entity.stream()
                .filter(mention -> entity(other, mention) != UNMARKED)
                .collect(Collectors.groupingBy(mention -> entity(other, mention)));
    }
}
