package org.arpent.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.Resolver;
import org.arpent.Trainer;
import org.arpent.document.Annotated;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;

/**
 * What adapting a model to the first documents of a corpus gives, beside the base and a model of those documents alone.
 * The scored documents are the corpus's dev split, and play no part in training. en-grimm has no such split, so every
 * second tale is scored. Arguments: DATA CORPUS BASE [DOCUMENTS...], by default 2 5 10 40.
 */
public final class AdaptationCurve {
    private AdaptationCurve() {}

    public static void main(String[] args) {
        Corpora corpora = new Corpora(Path.of(args[0]));
        List<Annotated> all = corpora.read(args[1] + "/train");
        boolean halved = args[1].equals("en-grimm");
        List<Annotated> pool = halved ? everySecond(all, 0) : all;
        List<Annotated> scored = halved ? everySecond(all, 1) : corpora.read(args[1] + "/dev");
        Resolver base = Resolver.named(args[2]);
        System.out.printf("%s: CoNLL F1 by exact match, without singletons (and with them)%n", args[1]);
        System.out.printf("base %s: %s%n", args[2], scores(base, scored));
        int[] sizes = args.length > 3
                ? Stream.of(args).skip(3).mapToInt(Integer::parseInt).toArray()
                : new int[] {2, 5, 10, 40};
        for (int size : IntStream.of(sizes).filter(each -> each <= pool.size()).toArray()) {
            Trainer trainer =
                    Trainer.of(pool.subList(0, size)).withLanguage(base.card().language());
            Resolver adapted = trainer.withBase(base, args[2]).train();
            System.out.printf(
                    "%d documents, adapted: %s %s%n",
                    size, scores(adapted, scored), adapted.card().settings());
            Trainer alone = base.card()
                    .encoder()
                    .map(encoder -> trainer.withEncoder(encoder.name()))
                    .orElse(trainer);
            System.out.printf("%d documents, alone: %s%n", size, scores(alone.train(), scored));
        }
    }

    private static List<Annotated> everySecond(List<Annotated> all, int first) {
        return IntStream.iterate(first, i -> i < all.size(), i -> i + 2)
                .mapToObj(all::get)
                .toList();
    }

    private static String scores(Resolver resolver, List<Annotated> keys) {
        Evaluation without = Evaluation.of(Settings.CONLL.with(Settings.Singletons.DROP));
        Evaluation with = Evaluation.of(Settings.CONLL);
        keys.parallelStream().forEach(key -> {
            Annotated response =
                    resolver.resolve(key.document().withoutSyntax()).annotated();
            without.add(key, response);
            with.add(key, response);
        });
        return String.format("%.1f (%.1f)", 100 * without.conll(), 100 * with.conll());
    }
}
