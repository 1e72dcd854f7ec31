package org.arpent.bench;

import java.util.List;
import org.arpent.Entity;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Markable;

/** WinoBias (Zhao et al. 2018): sentences whose pronoun fits, or goes against, the stereotype of an occupation. */
final class WinoBias {
    private WinoBias() {}

    /**
     * The share of one half's sentences in which one entity holds all the marked mentions.
     *
     * @param type 1 where only knowledge of the world can decide, 2 where syntax can
     */
    static double accuracy(List<Annotated> sentences, int type, boolean stereotypical, Resolver resolver) {
        String half = "_type" + type + (stereotypical ? "/stereotype" : "/not_stereotype");
        return sentences.parallelStream()
                .filter(sentence -> sentence.document().id().contains(half))
                .mapToInt(sentence -> isSolved(sentence, resolver) ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private static boolean isSolved(Annotated sentence, Resolver resolver) {
        List<Markable> chain = sentence.chains().get(0).mentions();
        return resolver.resolve(sentence.document().withoutSyntax()).entities().stream()
                .anyMatch(entity -> chain.stream().allMatch(marked -> holds(entity, marked)));
    }

    private static boolean holds(Entity entity, Markable marked) {
        return entity.mentions().stream().anyMatch(mention -> marked.span().contains(mention.head()));
    }
}
