package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.junit.jupiter.api.Test;

class TrainerTest {
    private static byte[] bytes(Resolver resolver) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        resolver.save(out);
        return out.toByteArray();
    }

    private static double conll(Resolver resolver) {
        Evaluation evaluation = Evaluation.of(Settings.CONLL.with(Settings.Singletons.DROP));
        Tales.of(10, 5)
                .forEach(key -> evaluation.add(
                        key, resolver.resolve(key.document().withoutSyntax()).annotated()));
        return evaluation.conll();
    }

    @Test
    void learnsAnUnknownLanguageWithNoWordList() {
        assertThat(conll(Tales.Trained.RESOLVER)).isGreaterThan(0.95);
    }

    @Test
    void theSameSeedGivesTheSameBytesOnAnyNumberOfThreads() throws Exception {
        for (int threads : new int[] {1, 4}) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            assertThat(bytes(pool.submit(() -> Tales.trainer().train()).get()))
                    .isEqualTo(bytes(Tales.Trained.RESOLVER));
            pool.shutdown();
        }
    }

    @Test
    void takesItsParserFromATreebankWhenTheCorpusHasOnlyWords() {
        List<Annotated> bare = Tales.of(40, 1).stream()
                .map(tale -> new Annotated(tale.document().withoutSyntax(), tale.chains()))
                .toList();
        assertThat(conll(Trainer.of(bare)
                        .withLanguage("xx")
                        .withTreebank(Tales.of(20, 7))
                        .train()))
                .isGreaterThan(0.95);
    }

    @Test
    void learnsFromOneDocumentWithNoSyntaxAtAll() {
        Annotated tale = Tales.of(1, 1).get(0);
        Annotated bare = new Annotated(tale.document().withoutSyntax(), tale.chains());
        Resolver resolver = Trainer.of(List.of(bare)).withLanguage("xx").train();
        assertThat(resolver.resolve(bare.document(), bare.spans()).annotated().spans())
                .isEqualTo(bare.spans());
    }

    @Test
    void refusesRawTextAmongTheDevDocumentsAtOnce() {
        List<Annotated> dev = List.of(Tales.of(1, 1).get(0), new Annotated(Document.of("r", "Lea left."), List.of()));
        assertThatThrownBy(() -> Tales.trainer().withDev(dev).train()).hasMessageContaining("'r' is raw text");
    }

    @Test
    void refusesACorpusWithoutCoreference() {
        Annotated unmarked = new Annotated(Tales.of(1, 1).get(0).document(), List.of());
        assertThatThrownBy(() -> Trainer.of(List.of(unmarked)).train())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no coreference annotation");
    }
}
