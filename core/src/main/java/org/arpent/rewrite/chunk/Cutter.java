package org.arpent.rewrite.chunk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import org.arpent.resolution.Analysis;
import org.arpent.rewrite.chunk.CutPoints.Cut;
import org.arpent.rewrite.chunk.CutPoints.Level;
import org.arpent.support.progress.Interruption;

/** Cuts a document so that each body has at most a given length, whatever the markup around it weighs. For one thread. */
public final class Cutter {
    /**
     * A stretch of the source.
     *
     * @param header the header of the table in which it begins, if its body has room to repeat that; else empty
     */
    public record Piece(int start, int end, String header) {}

    private final List<Cut> cuts;
    private final Bodies bodies;
    private final ToIntFunction<String> length;
    private final int size;

    public Cutter(Analysis analysis, Bodies bodies, ToIntFunction<String> length, int size) {
        this.cuts = CutPoints.of(analysis.document(), analysis.prose());
        this.bodies = bodies;
        this.length = length;
        this.size = size;
    }

    /**
     * The pieces, in order.
     *
     * @param overlap the greatest length of the whole sentences that a piece repeats of the one before
     */
    public List<Piece> pieces(int overlap) {
        List<Piece> pieces = new ArrayList<>();
        int from = 0;
        for (int fresh = 0; fresh < cuts.size() - 1; ) {
            Interruption.check();
            String header = header(from);
            int to = best(from, fresh, header);
            if (from < fresh && (level(to) == Level.WORD || length(from, to, header) > size)) {
                // Repeating is not worth a cut inside a sentence.
                from = fresh;
                continue;
            }
            if (!bodies.of(piece(from, to, ""), List.of()).isBlank()) {
                pieces.add(piece(from, to, header));
            }
            from = level(to) == Level.HEADING || overlap == 0 ? to : repeated(from, to, overlap);
            fresh = to;
        }
        return pieces;
    }

    private String header(int from) {
        String header = bodies.header(cuts.get(from).start());
        int rowEnd = from + 1;
        while (!header.isEmpty() && level(rowEnd) == Level.WORD && rowEnd - from <= size) {
            rowEnd++;
        }
        return header.isEmpty() || length(from, rowEnd, header) > size ? "" : header;
    }

    /**
     * Where a piece ends: at the first heading, else at the last paragraph that leaves it at least half full, else at
     * the last sentence, line or word that fits. If nothing fits, at the first place there is.
     *
     * @param fresh the cut after which no earlier piece holds the text
     */
    private int best(int from, int fresh, String header) {
        int farthest = lastThatPasses(fresh + 1, to -> !passesHeading(fresh, to) && length(from, to, header) <= size);
        int[] lastAtLeast = new int[Level.values().length];
        for (int to = fresh + 1; to <= farthest; to++) {
            Arrays.fill(lastAtLeast, 0, level(to).ordinal() + 1, to);
        }
        int paragraph = lastAtLeast[Level.PARAGRAPH.ordinal()];
        if (paragraph > 0 && length(from, paragraph, header) >= size / 2) {
            return paragraph;
        }
        int sentence = lastAtLeast[Level.SENTENCE.ordinal()];
        int line = lastAtLeast[Level.LINE.ordinal()];
        return sentence > 0 ? sentence : line > 0 ? line : farthest;
    }

    private boolean passesHeading(int from, int to) {
        return cuts.subList(from + 1, to).stream().anyMatch(cut -> cut.level() == Level.HEADING);
    }

    /** The last cut from {@code first} on that passes a test, or else {@code first}. Doubling steps keep the tests few and short. */
    private int lastThatPasses(int first, IntPredicate test) {
        int passing = first;
        int step = 16;
        while (passing + step < cuts.size() && test.test(passing + step)) {
            passing += step;
            step *= 2;
        }
        for (step /= 2; step > 0; step /= 2) {
            passing += passing + step < cuts.size() && test.test(passing + step) ? step : 0;
        }
        return passing;
    }

    /** The earliest sentence from which a piece's end is within the overlap; its end if there is none. */
    private int repeated(int from, int to, int overlap) {
        int earliest = to;
        for (int cut = to - 1; cut > from; cut--) {
            if (level(cut) != Level.WORD) {
                if (length(cut, to, "") > overlap) {
                    break;
                }
                earliest = cut;
            }
        }
        return earliest;
    }

    private Level level(int cut) {
        return cuts.get(cut).level();
    }

    private Piece piece(int from, int to, String header) {
        return new Piece(
                cuts.get(from).start(),
                Math.max(cuts.get(from).start(), cuts.get(to).end()),
                header);
    }

    private int length(int from, int to, String header) {
        return length.applyAsInt(bodies.of(piece(from, to, header), List.of()));
    }
}
