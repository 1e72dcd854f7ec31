package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.analysis.constituency.Dependencies;
import org.arpent.analysis.constituency.TreeHeads;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.jspecify.annotations.Nullable;

/** Finds the heads of one side's mentions. All spans and heads are in shared positions. */
final class HeadFinder {
    /** Where a head comes from, in order of preference. */
    enum Source {
        FIELD,
        TREE,
        OTHER_SIDE,
        FIRST_WORD
    }

    record Head(int position, Source source) {}

    private final AlignedWords aligned;
    private final Map<AlignedMention, Integer> fields = new HashMap<>();
    private final Document document;
    private @Nullable TreeHeads dependencies;
    private @Nullable TreeHeads phrases;

    HeadFinder(Annotated side, AlignedWords aligned) {
        this.aligned = aligned;
        document = side.document();
        for (Chain chain : side.chains()) {
            for (Markable mention : chain.mentions()) {
                if (mention.head() != Markable.NO_HEAD) {
                    fields.putIfAbsent(
                            AlignedMention.headless(aligned.toShared(mention.span())),
                            aligned.toShared(mention.head()));
                }
            }
        }
    }

    /** Sentences that tell the user where heads came from, when matching used heads that the files did not give. */
    static List<String> notes(Settings settings, Set<Source> key, Set<Source> response) {
        List<String> notes = new ArrayList<>();
        if (settings.match() != Settings.Match.EXACT) {
            key.forEach(source -> note(notes, source, "key", "response"));
        }
        if (settings.match() == Settings.Match.HEAD) {
            response.forEach(source -> note(notes, source, "response", "key"));
        }
        return notes;
    }

    private static void note(List<String> notes, Source source, String side, String other) {
        String start = "Where the " + side + " has no head field";
        switch (source) {
            case FIELD -> {}
            case TREE -> notes.add(start + ", heads are taken from its tree.");
            case OTHER_SIDE -> notes.add(start + " and no dependencies, heads are taken from the " + other + ".");
            case FIRST_WORD ->
                notes.add(start + " and neither side has a tree, the first word is the head. Exact match is safer.");
        }
    }

    /** The head of a mention of this side, whose shared span is {@code span}. */
    Head of(Markable mention, Span span, HeadFinder other) {
        if (mention.head() != Markable.NO_HEAD) {
            return new Head(aligned.toShared(mention.head()), Source.FIELD);
        }
        int head = fromTree(span);
        if (head >= 0) {
            return new Head(head, Source.TREE);
        }
        Integer field = other.fields.get(AlignedMention.headless(span));
        head = field != null ? field : other.fromTree(span);
        if (head >= 0) {
            return new Head(head, Source.OTHER_SIDE);
        }
        // Parse bits come late, since their heads follow other rules than the dependencies of the other side.
        head = fromParseBits(span);
        if (head >= 0) {
            return new Head(head, Source.TREE);
        }
        head = other.fromParseBits(span);
        if (head >= 0 && aligned.has(head)) {
            return new Head(head, Source.OTHER_SIDE);
        }
        int firstWord = span.start();
        while (firstWord < span.end()
                && !(span.contains(firstWord) && !aligned.word(firstWord).empty())) {
            firstWord++;
        }
        return new Head(firstWord < span.end() ? firstWord : span.start(), Source.FIRST_WORD);
    }

    private int fromTree(Span span) {
        if (dependencies == null) {
            dependencies = new TreeHeads(document);
        }
        return head(span, dependencies);
    }

    private int fromParseBits(Span span) {
        if (phrases == null) {
            phrases = new TreeHeads(Dependencies.fromParseBits(document));
        }
        return head(span, phrases);
    }

    /** A shared position, or -1 when no word of the span is parsed. */
    private int head(Span span, TreeHeads tree) {
        int head = tree.among(span.positions().filter(aligned::has).map(aligned::own));
        return head == Markable.NO_HEAD ? -1 : aligned.toShared(head);
    }
}
