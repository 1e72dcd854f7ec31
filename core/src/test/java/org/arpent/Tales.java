package org.arpent;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.arpent.document.Annotated;

/** A generated corpus in which gender decides every pronoun, and the "it" of the weather refers to nothing. */
public final class Tales {
    private static final List<String> WOMEN = List.of("Ada", "Ines", "Lea", "Mira", "Nadia");
    private static final List<String> MEN = List.of("Boris", "Ivo", "Oskar", "Paul", "Tobias");
    private static final List<String> THINGS = List.of("boat", "kite", "lamp", "map", "oven");
    private static final String STOP = " ./PUNCT/2/punct";

    private Tales() {}

    /** A small model, trained once for all tests. */
    public static final class Trained {
        public static final Resolver RESOLVER = trainer().train();

        private Trained() {}
    }

    public static Trainer trainer() {
        return Trainer.of(of(40, 1)).withDev(of(6, 2)).withLanguage("xx");
    }

    public static List<Annotated> of(int count, long seed) {
        Random random = new Random(seed);
        return IntStream.range(0, count).mapToObj(i -> tale(random)).toList();
    }

    private static Annotated tale(Random random) {
        String woman = "[p1 " + WOMEN.get(random.nextInt(5)) + "/PROPN/2/%s/Gender=Fem|Number=Sing ]";
        String man = "[p2 " + MEN.get(random.nextInt(5)) + "/PROPN/2/%s/Gender=Masc|Number=Sing ]";
        String thing = THINGS.get(random.nextInt(5)) + "/NOUN/2/obj/Gender=Neut|Number=Sing ]";
        boolean womanFirst = random.nextBoolean();
        List<String> sentences = new ArrayList<>(List.of(
                (womanFirst ? woman : man).formatted("nsubj") + " met/VERB/0/root "
                        + (womanFirst ? man : woman).formatted("obj") + STOP,
                subject(random) + " bought/VERB/0/root [o1 a/DET/4/det/Definite=Ind|PronType=Art " + thing + STOP));
        for (int i = 0; i < 5; i++) {
            sentences.add(
                    switch (random.nextInt(4)) {
                        case 0 ->
                            "It/PRON/2/expl/Gender=Neut|Number=Sing|Person=3|PronType=Prs rained/VERB/0/root" + STOP;
                        case 1 ->
                            subject(random)
                                    + " liked/VERB/0/root [o1 it/PRON/2/obj/Gender=Neut|Number=Sing|Person=3|PronType=Prs ]"
                                    + STOP;
                        case 2 ->
                            subject(random) + " kept/VERB/0/root [o1 the/DET/4/det/Definite=Def|PronType=Art " + thing
                                    + STOP;
                        default ->
                            (random.nextBoolean() ? woman : man).formatted("nsubj") + " smiled/VERB/0/root" + STOP;
                    });
        }
        return Trees.of(sentences.toArray(String[]::new));
    }

    private static String subject(Random random) {
        return random.nextBoolean()
                ? "[p1 She/PRON/2/nsubj/Gender=Fem|Number=Sing|Person=3|PronType=Prs ]"
                : "[p2 He/PRON/2/nsubj/Gender=Masc|Number=Sing|Person=3|PronType=Prs ]";
    }
}
