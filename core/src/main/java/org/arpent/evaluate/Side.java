package org.arpent.evaluate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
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
        Map<Site, Site> distinct = new HashMap<>();
        for (Chain chain : annotated.chains()) {
            List<Site> entity = new ArrayList<>();
            for (Markable mention : chain.mentions()) {
                Span span = layout.share(mention.span());
                Heads.Head head = heads.of(mention, span, otherHeads);
                if (span.size() > 1) {
                    sources.add(head.source());
                }
                entity.add(new Site(
                        span, head.position(), layout.word(head.position()).empty()));
            }
            if (!entity.isEmpty()
                    && (settings.singletons() == Settings.Singletons.KEEP || !isSingleton(entity, settings))) {
                entity.replaceAll(site -> distinct.computeIfAbsent(settings.identity(site), first -> site));
                Collections.sort(entity);
                entities.add(settings.convention() == Convention.COREFUD ? withoutCopies(entity) : entity);
            }
        }
        List<Site> mentions = new ArrayList<>(distinct.values());
        Collections.sort(mentions);
        return new Side(layout, entities, mentions, sources);
    }

    private static boolean isSingleton(List<Site> entity, Settings settings) {
        return settings.identity(Collections.min(entity)).equals(settings.identity(Collections.max(entity)));
    }

    private static List<Site> withoutCopies(List<Site> sorted) {
        List<Site> kept = new ArrayList<>(sorted.size());
        for (Site site : sorted) {
            if (kept.isEmpty() || !site.equals(kept.get(kept.size() - 1))) {
                kept.add(site);
            }
        }
        return kept;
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
