package org.arpent.metric;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.arpent.assignment.Assignment;
import org.arpent.partition.Agreement;
import org.arpent.partition.Convention;
import org.arpent.partition.Links;
import org.arpent.partition.Overlap;
import org.arpent.partition.Overlap.Cell;

/**
 * The formulas, given for recall; precision swaps the sides. A key entity K and a response entity R share x mentions,
 * and sums run over the pairs with x &gt; 0. The conventions differ only when a mention is repeated.
 */
final class Formulas {
    private Formulas() {}

    /** Σ (x - 1), over key mentions less key entities. */
    static Counts muc(Overlap overlap) {
        long recalled = 0;
        long precise = 0;
        for (Cell cell : overlap.cells()) {
            recalled += Math.max(0, cell.fromKey() - 1);
            precise += Math.max(0, cell.fromResponse() - 1);
        }
        return Counts.of(
                Fraction.of(overlap.convention() == Convention.CONLL ? precise : recalled),
                overlap.keyMentions() - overlap.keySizes().size(),
                Fraction.of(precise),
                overlap.responseMentions() - overlap.responseSizes().size());
    }

    /** Σ x² / |K|, over key mentions. */
    static Counts bCubed(Overlap overlap) {
        boolean conll = overlap.convention() == Convention.CONLL;
        FractionSum recalled = new FractionSum();
        FractionSum precise = new FractionSum();
        for (Cell cell : overlap.cells()) {
            long precision = (long) cell.fromResponse() * (conll ? cell.shared() : cell.fromResponse());
            long recall = conll ? precision : (long) cell.fromKey() * cell.fromKey();
            recalled.add(recall, overlap.keySizes().get(cell.key()));
            precise.add(precision, overlap.responseSizes().get(cell.response()));
        }
        return Counts.of(recalled.total(), overlap.keyMentions(), precise.total(), overlap.responseMentions());
    }

    /** Σ x along the best one-to-one alignment, over key mentions. */
    static Counts ceafM(Overlap overlap) {
        return Counts.of(alignedMentions(overlap), overlap.keyMentions(), overlap.responseMentions());
    }

    /** CEAF-m's numerator, over the mentions that either side has. */
    static Counts ceafUnion(Overlap overlap) {
        Agreement mentions = overlap.mentions();
        long union = overlap.keyMentions() + (long) overlap.responseMentions() - mentions.both();
        return Counts.of(alignedMentions(overlap), union, union);
    }

    /** Σ 2x / (|K| + |R|) along the best one-to-one alignment, over key entities. */
    static Counts ceafE(Overlap overlap) {
        FractionSum sum = new FractionSum();
        for (Cell cell : align(overlap, cell -> 2.0 * common(cell) / sizes(overlap, cell))) {
            sum.add(2L * common(cell), sizes(overlap, cell));
        }
        Fraction total = sum.total();
        return Counts.of(
                total, overlap.keySizes().size(), total, overlap.responseSizes().size());
    }

    /** Σ |K| pairs(x) / pairs(|K|), over key mentions. A singleton has one link, found if R is a singleton too. */
    static Counts lea(Overlap overlap) {
        FractionSum recalled = new FractionSum();
        FractionSum precise = new FractionSum();
        for (Cell cell : overlap.cells()) {
            int key = overlap.keySizes().get(cell.key());
            int response = overlap.responseSizes().get(cell.response());
            addLinks(recalled, cell.fromKey(), key, response);
            addLinks(precise, cell.fromResponse(), response, key);
        }
        return Counts.of(recalled.total(), overlap.keyMentions(), precise.total(), overlap.responseMentions());
    }

    private static void addLinks(FractionSum sum, int found, int size, int otherSize) {
        if (size > 1) {
            sum.add(2 * Links.pairs(found), size - 1);
        } else if (otherSize == 1) {
            sum.add(found, 1);
        }
    }

    private static long alignedMentions(Overlap overlap) {
        return align(overlap, Formulas::common).stream()
                .mapToLong(Formulas::common)
                .sum();
    }

    /** x, in which the reference scorer counts each copy that one key entity holds. */
    private static int common(Cell cell) {
        return Math.max(cell.shared(), cell.fromKey());
    }

    private static int sizes(Overlap overlap, Cell cell) {
        return overlap.keySizes().get(cell.key()) + overlap.responseSizes().get(cell.response());
    }

    private static List<Cell> align(Overlap overlap, ToDoubleFunction<Cell> weight) {
        List<Assignment.Edge> edges = new ArrayList<>(overlap.cells().size());
        for (Cell cell : overlap.cells()) {
            edges.add(new Assignment.Edge(cell.key(), cell.response(), weight.applyAsDouble(cell)));
        }
        int[] partner = Assignment.solve(
                overlap.keySizes().size(), overlap.responseSizes().size(), edges);
        return overlap.cells().stream()
                .filter(cell -> partner[cell.key()] == cell.response())
                .toList();
    }
}
