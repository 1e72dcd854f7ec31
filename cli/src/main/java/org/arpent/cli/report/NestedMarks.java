package org.arpent.cli.report;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.document.Span;
import org.arpent.document.Turn;
import org.arpent.document.Word;

/** Walks a result's text as properly nested marks. A mention that has gaps, or crosses another, gets several. */
public final class NestedMarks {
    /** A stretch of the mention that has this index in its entity. */
    public record Mark(int start, int end, Entity entity, int index) {
        public Mention mention() {
            return entity.mentions().get(index);
        }
    }

    /** Hears the pieces in order. */
    public interface Visitor {
        /** With LF for every kind of line end. */
        void text(String text);

        /** A turn begins, on a new line. */
        void speaker(String name);

        void open(Mark mark);

        void close(Mark mark);
    }

    private static final Comparator<Mark> OUTER_FIRST = Comparator.comparingInt(Mark::start)
            .thenComparingInt(mark -> -mark.end())
            .thenComparing(mark -> mark.mention().span());

    private final String text;
    private final Visitor visitor;
    private final Deque<Mark> open = new ArrayDeque<>();
    private final Queue<Turn> turns;
    private int at;

    private NestedMarks(Resolution resolution, Visitor visitor) {
        this.text = resolution.document().text();
        this.turns = new ArrayDeque<>(resolution.document().dialogue());
        this.visitor = visitor;
    }

    public static void walk(Resolution resolution, Visitor visitor) {
        new NestedMarks(resolution, visitor).walk(marks(resolution));
    }

    private static Queue<Mark> marks(Resolution resolution) {
        List<Word> words = resolution.document().words();
        Queue<Mark> marks = new PriorityQueue<>(OUTER_FIRST);
        for (Entity entity : resolution.entities()) {
            for (int i = 0; i < entity.mentions().size(); i++) {
                Mention mention = entity.mentions().get(i);
                Span whole = mention.span();
                for (Span part : whole.parts()) {
                    int start = part.start() == whole.start()
                            ? mention.start()
                            : words.get(part.start()).start();
                    int end = part.end() == whole.end()
                            ? mention.end()
                            : words.get(part.end() - 1).end();
                    marks.add(new Mark(start, Math.max(start, end), entity, i));
                }
            }
        }
        return marks;
    }

    private void walk(Queue<Mark> marks) {
        while (!marks.isEmpty()) {
            Mark mark = marks.remove();
            speakUpTo(mark.start());
            int room = open.isEmpty() ? text.length() : open.getFirst().end();
            if (mark.end() > room) {
                marks.add(new Mark(room, mark.end(), mark.entity(), mark.index()));
                mark = new Mark(mark.start(), room, mark.entity(), mark.index());
            }
            open.push(mark);
            visitor.open(mark);
        }
        speakUpTo(text.length());
    }

    private void speakUpTo(int end) {
        while (!turns.isEmpty() && turns.element().start() <= end) {
            Turn turn = turns.remove();
            closeUpTo(turn.start());
            if (at > 0 && text.charAt(at - 1) != '\n') {
                visitor.text("\n");
            }
            if (!turn.speaker().isEmpty()) {
                visitor.speaker(turn.speaker());
            }
        }
        closeUpTo(end);
    }

    private void closeUpTo(int end) {
        while (!open.isEmpty() && open.getFirst().end() <= end) {
            copyUpTo(open.getFirst().end());
            visitor.close(open.pop());
        }
        copyUpTo(end);
    }

    private void copyUpTo(int end) {
        if (end > at) {
            visitor.text(text.substring(at, end).replace("\r\n", "\n").replace('\r', '\n'));
            at = end;
        }
    }
}
