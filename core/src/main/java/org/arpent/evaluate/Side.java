package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.partition.Convention;

/**
 * The entities of a key or of a response that the settings keep.
 *
 * @param entities each with its mentions in text order. Copies of one mention are equal
 * @param mentions the distinct mentions, in text order
 * @param headSources where the heads of mentions of several words came from
 */
record Side(Layout layout, List<List<Site>> entities, List<Site> mentions, Set<Heads.Source> headSources) {
    static Side of(Annotated annotated, Layout layout, Heads heads, Heads otherHeads, Settings settings) {
        List<List<Site>> entities = new ArrayList<>();
        Set<Heads.Source> sources = EnumSet.noneOf(Heads.Source.class);
        Map<Span, Site> firstCopies = new HashMap<>();
        Set<Site> distinct = new LinkedHashSet<>();
        for (Chain chain : annotated.chains()) {
            List<Site> entity = new ArrayList<>();
            for (Markable mention : chain.mentions()) {
                Span span = layout.share(mention.span());
                Heads.Head head = heads.of(mention, span, otherHeads);
                if (span.size() > 1) {
                    sources.add(head.source());
                }
                Site site = new Site(
                        span, head.position(), layout.word(head.position()).empty());
                // Only under head match does another head make another mention of the same words.
                entity.add(
                        settings.match() == Settings.Match.HEAD ? site : firstCopies.computeIfAbsent(span, s -> site));
            }
            entity.sort(Site.ORDER);
            Set<Site> merged = new LinkedHashSet<>(entity);
            if (merged.size() > (settings.singletons() == Settings.Singletons.KEEP ? 0 : 1)) {
                entities.add(settings.convention() == Convention.COREFUD ? List.copyOf(merged) : entity);
                distinct.addAll(merged);
            }
        }
        return new Side(layout, entities, distinct.stream().sorted(Site.ORDER).toList(), sources);
    }

    /** The index of the last entity that holds each mention. */
    Map<Site, Integer> entityOf() {
        Map<Site, Integer> entityOf = new HashMap<>();
        for (int e = 0; e < entities.size(); e++) {
            for (Site mention : entities.get(e)) {
                entityOf.put(mention, e);
            }
        }
        return entityOf;
    }
}
