package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.InputException;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.junit.jupiter.api.Test;

class AdaptationTest {
    private static final String TEXT = "Ivo met Ada. She bought a map. He kept the map.";
    private static final Resolver BASE = Tales.Trained.RESOLVER;
    private static final Resolver ADAPTED = trainer(otherScheme(9, 11)).train();

    /** Tales in which a mention is its head alone, and the types have other names. */
    static List<Annotated> otherScheme(int count, long seed) {
        return Tales.of(count, seed).stream()
                .map(tale -> new Annotated(
                        tale.document(),
                        tale.chains().stream()
                                .map(chain -> new Chain(
                                        chain.id(),
                                        chain.mentions().stream()
                                                .map(AdaptationTest::head)
                                                .toList()))
                                .toList()))
                .toList();
    }

    private static Markable head(Markable mention) {
        int last = mention.span().end() - 1;
        return Markable.of(Span.of(last, last + 1), last, mention.type().equals("person") ? "PER" : "THING");
    }

    private static Trainer trainer(List<Annotated> corpus) {
        return Trainer.of(corpus).withBase(BASE, "tales");
    }

    private static byte[] bytes(Resolver resolver) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        resolver.save(out);
        return out.toByteArray();
    }

    @Test
    void learnsTheSpansAndTypesOfTheCorpus() {
        assertThat(ADAPTED.resolve(TEXT).entities())
                .extracting(entity -> entity.name() + " " + entity.type())
                .containsExactly("Ivo PER", "Ada PER", "map THING");
    }

    @Test
    void theCardNamesTheBaseAndGivesBothScores() {
        ModelCard card = ADAPTED.card();
        assertThat(card.settings()).containsEntry("base", "tales");
        assertThat(card.scores().keySet()).hasSize(2).allMatch(name -> name.contains("cross-validation"));
        List<Double> scores = List.copyOf(card.scores().values());
        assertThat(scores.get(0)).isLessThan(0.85);
        assertThat(scores.get(1)).isGreaterThan(0.95);
    }

    @Test
    void givesTheSameBytesOnOneThreadAndAnswersAlikeOnceLoaded() throws Exception {
        ForkJoinPool pool = new ForkJoinPool(1);
        byte[] saved =
                bytes(pool.submit(() -> trainer(otherScheme(9, 11)).train()).get());
        pool.shutdown();
        assertThat(saved).isEqualTo(bytes(ADAPTED));
        assertThat(Resolver.load(new ByteArrayInputStream(saved), "m").resolve(TEXT))
                .isEqualTo(ADAPTED.resolve(TEXT));
    }

    @Test
    void staysAtTheBaseWhenDevGainsNothingFromTheCorpus() {
        Resolver adapted = trainer(otherScheme(1, 11)).withDev(Tales.of(5, 12)).train();
        assertThat(adapted.card().settings())
                .containsEntry("change in mentions", "0.00")
                .containsEntry("change in links", "0.00");
        assertThat(adapted.resolve(TEXT).annotated().spans())
                .isEqualTo(BASE.resolve(TEXT).annotated().spans());
    }

    @Test
    void anAdaptedModelCanBeAdaptedBack() {
        assertThat(Trainer.of(Tales.of(20, 13))
                        .withBase(ADAPTED, "heads")
                        .train()
                        .resolve(TEXT)
                        .entities())
                .extracting(entity -> entity.name() + " " + entity.type())
                .containsExactly("Ivo person", "Ada person", "a map object");
    }

    @Test
    void refusesWhatItCannotDo() {
        List<Annotated> corpus = otherScheme(2, 11);
        assertThatThrownBy(() -> trainer(corpus.subList(0, 1)).train())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("two documents or more");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> trainer(corpus).withLanguage("fr").train());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> trainer(corpus).withLearner(Learner.PAIRWISE).train());
    }
}
