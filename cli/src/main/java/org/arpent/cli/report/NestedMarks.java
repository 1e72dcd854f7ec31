package org.arpent.cli.report;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Collectors;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Quotation;
import org.arpent.Resolution;
import org.arpent.document.Document;
import org.arpent.document.Span;
import org.arpent.document.Turn;
import org.arpent.document.Word;
import org.jspecify.annotations.Nullable;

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

        /**
         * The text up to {@link #unquote} is a quotation. Marks need not nest with it.
         *
         * @param speaker null if unknown
         * @param resumes whether it carries on the one before, after words such as "she said"
         */
        void quote(Quotation quotation, @Nullable Entity speaker, boolean resumes);

        void unquote();

        void open(Mark mark);

        void close(Mark mark);
    }

    private static final Comparator<Mark> OUTER_FIRST = Comparator.comparingInt(Mark::start)
            .thenComparingInt(mark -> -mark.end())
            .thenComparing(mark -> mark.mention().span());

    /** The most characters between two parts of one speech. */
    private static final int LONGEST_TAG = 80;

    private final String text;
    private final Visitor visitor;
    private final Deque<Mark> open = new ArrayDeque<>();
    private final Queue<Turn> turns;
    private final Queue<Quotation> quotations;
    private final Map<Integer, Entity> entities;
    private @Nullable Quotation latest;
    private boolean quoting;
    private int at;

    private NestedMarks(Resolution resolution, Visitor visitor) {
        this.text = resolution.document().text();
        this.turns = new ArrayDeque<>(unlabelledTurns(resolution.document()));
        this.quotations = new ArrayDeque<>(resolution.quotations());
        this.entities = byId(resolution);
        this.visitor = visitor;
    }

    public static void walk(Resolution resolution, Visitor visitor) {
        new NestedMarks(resolution, visitor).walk(marks(resolution));
    }

    /** Whether an entity is tied to anything else in the text. The others stay in the background. */
    static boolean isLinked(Entity entity) {
        return entity.mentions().size() > 1 || !entity.members().isEmpty();
    }

    static Map<Integer, Entity> byId(Resolution resolution) {
        return resolution.entities().stream().collect(Collectors.toMap(Entity::id, entity -> entity));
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
            beginQuotation();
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

    /** The turns whose speakers the text does not name by itself, as a transcript or a mail does. */
    private static List<Turn> unlabelledTurns(Document document) {
        String markup = document.attributes().get("markup");
        boolean given =
                markup == null || (markup.equals("text") && !document.turns().isEmpty());
        return given ? document.dialogue() : List.of();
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

    /** No piece of text crosses the edge of a quotation. */
    private void copyUpTo(int end) {
        while (at < end) {
            beginQuotation();
            int edge = quoting && latest != null
                    ? latest.end()
                    : quotations.isEmpty() ? end : quotations.element().start();
            int stop = Math.max(at, Math.min(end, edge));
            visitor.text(text.substring(at, stop).replace("\r\n", "\n").replace('\r', '\n'));
            at = stop;
            if (quoting && at >= edge) {
                quoting = false;
                visitor.unquote();
            }
        }
    }

    private void beginQuotation() {
        if (quoting || quotations.isEmpty() || quotations.element().start() > at) {
            return;
        }
        Quotation next = quotations.remove();
        boolean resumes = latest != null
                && latest.speaker().equals(next.speaker())
                && latest.end() <= at
                && at - latest.end() <= LONGEST_TAG
                && !text.substring(latest.end(), at).matches("(?s).*[\\r\\n]\\h*");
        latest = next;
        quoting = true;
        visitor.quote(next, entities.get(next.speaker().orElse(0)), resumes);
    }
}
