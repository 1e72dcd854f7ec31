package org.arpent.format.tool;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.format.align.OffsetRange;

/** A document's mentions as stretches of its text, as far as an annotation tool can show them. */
public final class WritableMentions {
    /**
     * A mention with its entity.
     *
     * @param entity the id of its chain
     * @param parts its stretches, none of which begins or ends with a space
     */
    public record Mention(String entity, String type, List<OffsetRange> parts) {
        public int start() {
            return parts.get(0).start();
        }

        public int end() {
            return parts.get(parts.size() - 1).end();
        }
    }

    private WritableMentions() {}

    /**
     * The mentions in the order in which they open, without zero mentions and repeats.
     *
     * @param format the name of the format, for warnings
     * @param holdsGaps whether a mention may have several parts; if not, it is cut down to the part with its head
     * @param losses is told of what is left out
     */
    public static List<Mention> of(Annotated annotated, String format, boolean holdsGaps, Consumer<String> losses) {
        Set<List<OffsetRange>> seen = new HashSet<>();
        List<Mention> mentions = new ArrayList<>();
        for (Chain chain : annotated.chains()) {
            for (Markable mention : chain.mentions()) {
                List<OffsetRange> parts = parts(mention.span(), annotated.document());
                if (parts.size() > 1 && !holdsGaps) {
                    losses.accept(
                            format + " cannot hold discontinuous mentions; each is cut down to the part with its head");
                    parts = List.of(partWithHead(parts, mention, annotated.document()));
                }
                if (parts.isEmpty()) {
                    losses.accept(format + " cannot hold zero mentions, which are left out");
                } else if (seen.add(parts)) {
                    mentions.add(new Mention(chain.id(), mention.type(), parts));
                } else {
                    losses.accept("a span that is marked twice is written once");
                }
            }
        }
        mentions.sort(Comparator.comparingInt(Mention::start).thenComparingInt(mention -> -mention.end()));
        return mentions;
    }

    /** Two parts that only spaces or empty nodes keep apart are one. */
    private static List<OffsetRange> parts(Span span, Document document) {
        String text = document.text();
        List<OffsetRange> parts = new ArrayList<>();
        for (Span words : span.parts()) {
            OffsetRange part = OffsetRange.of(words, document.words()).trimmed(text);
            if (part.isEmpty()) {
                continue;
            }
            int last = parts.size() - 1;
            if (last >= 0
                    && new OffsetRange(/* start= */ parts.get(last).end(), /* end= */ part.start())
                            .trimmed(text)
                            .isEmpty()) {
                parts.set(last, new OffsetRange(parts.get(last).start(), part.end()));
            } else {
                parts.add(part);
            }
        }
        return parts;
    }

    private static OffsetRange partWithHead(List<OffsetRange> parts, Markable mention, Document document) {
        int head = mention.head() == Markable.NO_HEAD
                ? 0
                : document.words().get(mention.head()).start();
        return parts.stream().filter(part -> head < part.end()).findFirst().orElse(parts.get(0));
    }
}
