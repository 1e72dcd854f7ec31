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
 * The entities of the key or of the response, in shared positions, after the settings have removed singletons and
 * repeats.
 *
 * @param entities each with its mentions in text order. Copies of one mention are equal
 * @param mentions the distinct mentions, in text order
 * @param headSources where the heads of mentions of several words came from
 */
record AlignedEntities(
        AlignedWords aligned,
        List<List<AlignedMention>> entities,
        List<AlignedMention> mentions,
        Set<HeadFinder.Source> headSources) {
    static AlignedEntities of(
            Annotated annotated, AlignedWords aligned, HeadFinder heads, HeadFinder otherHeads, Settings settings) {
        List<List<AlignedMention>> entities = new ArrayList<>();
        Set<HeadFinder.Source> sources = EnumSet.noneOf(HeadFinder.Source.class);
        Map<AlignedMention, AlignedMention> distinct = new HashMap<>();
        for (Chain chain : annotated.chains()) {
            List<AlignedMention> entity = new ArrayList<>();
            for (Markable mention : chain.mentions()) {
                Span span = aligned.toShared(mention.span());
                HeadFinder.Head head = heads.of(mention, span, otherHeads);
                if (span.size() > 1) {
                    sources.add(head.source());
                }
                entity.add(new AlignedMention(
                        span, head.position(), aligned.word(head.position()).empty()));
            }
            if (!entity.isEmpty()
                    && (settings.singletons() == Settings.Singletons.KEEP || !isSingleton(entity, settings))) {
                entity.replaceAll(each -> distinct.computeIfAbsent(settings.identity(each), first -> each));
                Collections.sort(entity);
                boolean mergesCopies = settings.convention() == Convention.COREFUD;
                entities.add(mergesCopies ? entity.stream().distinct().toList() : entity);
            }
        }
        List<AlignedMention> mentions = new ArrayList<>(distinct.values());
        Collections.sort(mentions);
        return new AlignedEntities(aligned, entities, mentions, sources);
    }

    private static boolean isSingleton(List<AlignedMention> entity, Settings settings) {
        return settings.identity(Collections.min(entity)).equals(settings.identity(Collections.max(entity)));
    }

    /** The index of the last entity that holds each mention. */
    Map<AlignedMention, Integer> entityOf() {
        Map<AlignedMention, Integer> entityOf = new HashMap<>();
        for (int e = 0; e < entities.size(); e++) {
            for (AlignedMention mention : entities.get(e)) {
                entityOf.put(mention, e);
            }
        }
        return entityOf;
    }
}
