package org.arpent.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.source.DocumentBuilder;

/** Makes mentions fit a format, so that what is written reads back as it was meant. */
final class MentionFitting {
    private MentionFitting() {}

    /** Keeps the first copy of each span, as the reference scorer does. */
    static Annotated distinct(Annotated annotated, LossWarnings losses) {
        Set<Span> seen = new HashSet<>();
        return eachChain(annotated, mentions -> {
            List<Markable> kept = mentions.stream()
                    .filter(mention -> seen.add(mention.span()))
                    .toList();
            if (kept.size() < mentions.size()) {
                losses.report(annotated.document(), "a span that is marked twice is written once");
            }
            return kept;
        });
    }

    /** For formats without empty nodes or gaps. The spans that come out count only real words. */
    static Annotated flat(Annotated annotated, LossWarnings losses) {
        Document document = annotated.document();
        List<Word> words = document.words();
        int[] before = new int[words.size() + 1];
        for (int i = 0; i < words.size(); i++) {
            before[i + 1] = before[i] + (words.get(i).empty() ? 0 : 1);
        }
        Annotated flat = eachChain(annotated, mentions -> {
            List<Markable> kept = new ArrayList<>();
            for (Markable mention : mentions) {
                Span part = mention.span();
                if (part.gaps().stream().anyMatch(gap -> before[gap.end()] > before[gap.start()])) {
                    losses.report(
                            document,
                            losses.target()
                                    + " cannot hold discontinuous mentions; each is cut down to the part with its head");
                    List<Span> parts = part.parts();
                    part = parts.stream()
                            .filter(one -> one.contains(mention.head()))
                            .findFirst()
                            .orElse(parts.get(0));
                }
                if (before[part.end()] > before[part.start()]) {
                    kept.add(Markable.of(Span.of(before[part.start()], before[part.end()])));
                } else {
                    losses.report(document, losses.target() + " cannot hold zero mentions, which are left out");
                }
            }
            return kept;
        });
        return distinct(flat, losses);
    }

    /**
     * A closing bracket ends its entity's latest mention, so two of one entity must nest or lie apart.
     *
     * @param mayTouch whether one may begin on the word where another ends
     */
    static Annotated nested(Annotated annotated, boolean mayTouch, LossWarnings losses) {
        return eachChain(annotated, mentions -> {
            List<Markable> kept = new ArrayList<>();
            Deque<Span> unbroken = new ArrayDeque<>();
            Deque<Span> broken = new ArrayDeque<>();
            for (Markable mention : mentions) {
                Span span = mention.span();
                Deque<Span> around = span.gaps().isEmpty() ? unbroken : broken;
                int free = span.start() + (mayTouch && span.gaps().isEmpty() ? 1 : 0);
                while (!around.isEmpty() && around.getFirst().end() <= free) {
                    around.pop();
                }
                if (around.isEmpty() || holds(around.getFirst(), span)) {
                    around.push(span);
                    kept.add(mention);
                } else {
                    losses.report(
                            annotated.document(),
                            losses.target() + " cannot hold crossing mentions of one entity; the later is left out");
                }
            }
            return kept;
        });
    }

    private static boolean holds(Span outer, Span inner) {
        List<Span> rooms = outer.gaps().isEmpty() ? List.of(outer) : outer.gaps();
        int found = Collections.binarySearch(rooms, inner, Comparator.comparingInt(Span::start));
        int room = found >= 0 ? found : -found - 2;
        return room >= 0 && inner.end() <= rooms.get(room).end();
    }

    private static Annotated eachChain(Annotated annotated, UnaryOperator<List<Markable>> change) {
        List<Chain> chains = new ArrayList<>();
        boolean lost = false;
        for (Chain chain : annotated.chains()) {
            List<Markable> kept = change.apply(chain.mentions());
            lost |= kept.size() < chain.mentions().size();
            if (!kept.isEmpty()) {
                chains.add(DocumentBuilder.inTextOrder(chain.id(), new ArrayList<>(kept)));
            }
        }
        Annotated fitted = new Annotated(annotated.document(), chains);
        // A mention that was left out may have held the members of a plural, or been the last of a member.
        return lost ? fitted.withMembers(annotated.members()) : fitted;
    }
}
