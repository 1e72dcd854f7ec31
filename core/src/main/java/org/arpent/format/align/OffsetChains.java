package org.arpent.format.align;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.Source;

/** Makes chains of entities that are given by offsets, over words that are cut to fit their mentions. */
public final class OffsetChains {
    /** The attribute of a document whose words were cut only to hold its mentions, so that losing them loses nothing. */
    public static final String PROVISIONAL_WORDS = "words.provisional";

    private OffsetChains() {}

    /** {@code entities} holds the mentions of each entity under its id. Too deep a nest of them is an error at the line. */
    public static Annotated read(Document text, Map<String, List<OffsetMention>> entities, Source source, int line) {
        OffsetRange.checkNesting(
                source,
                entities.values().stream()
                        .flatMap(List::stream)
                        .map(OffsetMention::whole)
                        .toList(),
                line);
        return overCommonWords(text, List.of(entities)).get(0);
    }

    /** Several annotations of one text, all over the same words. */
    static List<Annotated> overCommonWords(Document text, List<Map<String, List<OffsetMention>>> annotations) {
        List<OffsetRange> ranges = annotations.stream()
                .flatMap(entities -> entities.values().stream())
                .flatMap(List::stream)
                .flatMap(mention -> mention.parts().stream())
                .toList();
        OffsetTokeniser words = new OffsetTokeniser(text, ranges);
        Document document = text.withSentences(words.sentences());
        return annotations.stream()
                .map(entities -> new Annotated(document, chains(entities, words)))
                .toList();
    }

    private static List<Chain> chains(Map<String, List<OffsetMention>> entities, OffsetTokeniser words) {
        List<Chain> chains = new ArrayList<>();
        entities.forEach((id, given) -> {
            List<Markable> mentions = new ArrayList<>();
            for (OffsetMention mention : given) {
                Span span = words.span(mention.parts());
                mentions.add(
                        new Markable(span, Markable.NO_HEAD, mention.type(), mention.attributes(), mention.line()));
            }
            chains.add(DocumentBuilder.inTextOrder(id, mentions));
        });
        return chains;
    }
}
