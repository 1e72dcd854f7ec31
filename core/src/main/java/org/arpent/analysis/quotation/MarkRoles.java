package org.arpent.analysis.quotation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.arpent.document.Span;
import org.jspecify.annotations.Nullable;

/**
 * Decides what each mark of one kind does. No mark tells that alone: {@code '} may open, close, or stand for a lost
 * letter, and a quotation may hold another in the same marks. So each reading of a mark has a cost, as has a quotation
 * that is nested or left open, and the Viterbi algorithm finds the cheapest reading of the whole text. For one thread.
 */
final class MarkRoles {
    /** What a mark does. */
    enum Role {
        OPENS,
        /** Opens while the quotation before is still open, which it ends. */
        REOPENS,
        CLOSES,
        /** Stands for the mark that a paragraph lacks, where a quotation runs on into it as verse does. */
        RUNS_ON
    }

    record Step(Mark mark, Role role) {}

    /** A reading of the text so far, as its cost and its steps from the last one back. */
    private record Path(
            double cost, @Nullable Step step, @Nullable Path earlier) {
        Path plus(double more) {
            return new Path(cost + more, step, earlier);
        }

        Path then(Mark mark, Role role, double more) {
            return new Path(cost + more, new Step(mark, role), this);
        }
    }

    private static final int DEEPEST = 3;
    private static final double NESTED = 1.5;
    private static final double REOPENED = 2.5;
    private static final double RUN_ON = 1.3;
    /** A paragraph is left open by custom if the next begins with a mark, and otherwise by mistake. */
    private static final double LEFT_OPEN = 1;

    private static final double NEVER_CLOSED = 2.5;
    /** A title or a scare quote is hardly ever left open. */
    private static final double EMBEDDED_LEFT_OPEN = 2;

    /** What may well be an apostrophe closes a speech only if nothing else does. */
    private static final double CLOSED_BY_APOSTROPHE = 1.2;

    private static final Path NONE = new Path(Double.POSITIVE_INFINITY, null, null);

    private final Mark.Kind kind;
    /** The cheapest reading for each state: twice the open quotations, plus one if the innermost is embedded. */
    private Path[] best = blank();

    private MarkRoles(Mark.Kind kind) {
        this.kind = kind;
        best[0] = new Path(0, null, null);
    }

    /**
     * The steps, in order. An apostrophe has none.
     *
     * @param marks the marks of each paragraph, of all kinds
     */
    static List<Step> of(Mark.Kind kind, List<Span> paragraphs, List<List<Mark>> marks) {
        MarkRoles roles = new MarkRoles(kind);
        for (int i = 0; i < paragraphs.size(); i++) {
            int start = paragraphs.get(i).start();
            List<Mark> own = marks.get(i);
            roles.beginParagraph(start, own.isEmpty() || own.get(0).word() > start ? null : own.get(0));
            own.stream().filter(mark -> mark.kind() == kind).forEach(roles::read);
        }
        roles.beginParagraph(0, null);
        List<Step> steps = new ArrayList<>();
        for (Path path = roles.best[0]; path != null && path.step() != null; path = path.earlier()) {
            steps.add(path.step());
        }
        Collections.reverse(steps);
        return steps;
    }

    /** Ends what is open, or lets it run on. */
    private void beginParagraph(int start, @Nullable Mark first) {
        boolean customary = first != null && (first.kind() == kind || first.kind() == Mark.Kind.DASH);
        Path[] next = blank();
        next[0] = best[0];
        for (int state = 2; state < best.length; state++) {
            int depth = state / 2;
            double cost = (customary ? LEFT_OPEN : NEVER_CLOSED) * depth + EMBEDDED_LEFT_OPEN * (state % 2);
            offer(next, 0, best[state].plus(cost));
            if (depth == 1 && !customary) {
                offer(
                        next,
                        state,
                        best[state].then(new Mark(start, kind, 0, 0, Mark.Place.FREE), Role.RUNS_ON, RUN_ON));
            }
        }
        best = next;
    }

    private void read(Mark mark) {
        double opening = Math.max(0, 1 - mark.leaning());
        double closing = Math.max(0, 1 + mark.leaning());
        boolean apostrophe = mark.kind() == Mark.Kind.SINGLE && mark.doubt() < 2 && mark.leaning() != 0;
        double weak = apostrophe ? CLOSED_BY_APOSTROPHE : 0;
        int embedded = mark.place() == Mark.Place.EMBEDDED ? 1 : 0;
        Path[] next = blank();
        for (int state = 0; state < best.length; state++) {
            Path path = best[state];
            if (Double.isInfinite(path.cost())) {
                continue;
            }
            int depth = state / 2;
            boolean stray = depth == 0 && mark.leaning() < 0 && mark.kind() != Mark.Kind.SINGLE;
            offer(next, state, stray ? path.then(mark, Role.CLOSES, mark.doubt()) : path.plus(mark.doubt()));
            if (depth > 0) {
                offer(next, 2 * (depth - 1), path.then(mark, Role.CLOSES, closing + (state % 2 == 0 ? weak : 0)));
            }
            if (depth < DEEPEST) {
                offer(
                        next,
                        2 * (depth + 1) + embedded,
                        path.then(mark, Role.OPENS, opening + (depth > 0 ? NESTED : 0)));
            }
            // After a colon, the speaker is quoting someone.
            if (depth == 1 && mark.place() != Mark.Place.AFTER_COLON) {
                double cost = opening + REOPENED + EMBEDDED_LEFT_OPEN * (state % 2 + embedded);
                offer(next, 2 + embedded, path.then(mark, Role.REOPENS, cost));
            }
        }
        best = next;
    }

    private static void offer(Path[] paths, int state, Path path) {
        if (path.cost() < paths[state].cost()) {
            paths[state] = path;
        }
    }

    private static Path[] blank() {
        Path[] paths = new Path[2 * (DEEPEST + 1)];
        Arrays.fill(paths, NONE);
        return paths;
    }
}
