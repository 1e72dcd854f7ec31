package org.arpent.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.rewrite.Edit;
import org.arpent.rewrite.Rewriting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bundled models keep their scores. Each floor lies within a point of its score, so raise it after a gain. */
class FloorsTest {
    /** The accurate models are slow, so they read every eighth document, whose score is not that of the whole set. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            en,          en-gum/dev,      1, 65.0
            fr,          fr-democrat/dev, 1, 57.9
            en-accurate, en-gum/dev,      8, 75.1
            fr-accurate, fr-democrat/dev, 8, 71.0
            """)
    void onDev(String model, String corpus, int nth, double floor) {
        List<Annotated> dev = TestData.corpora().read(corpus);
        List<Annotated> part = IntStream.range(0, dev.size())
                .filter(i -> i % nth == 2 % nth)
                .mapToObj(dev::get)
                .toList();
        assertThat(100 * ModelScores.fromWords(TestData.prepared(model), part)).isGreaterThanOrEqualTo(floor);
    }

    @Test
    void onGap() throws IOException {
        List<Gap> rows = TestData.corpora().gap("dev/gap-validation.tsv");
        assertThat(100 * DevScores.gap(Resolver.bundled("en"), rows)).isGreaterThanOrEqualTo(76.1);
    }

    @Test
    void onACollection() throws IOException {
        assertThat(new CollectionScores(TestData.corpora().folder(), Resolver.bundled("en")).f1())
                .isGreaterThanOrEqualTo(92.2);
    }

    @Test
    void ofRewriting() {
        long edits = 0;
        long right = 0;
        long nameable = 0;
        for (Annotated document : TestData.corpora().read("en-gum/dev")) {
            EditKey key = new EditKey(document);
            List<Edit> made = Rewriting.of(
                            Resolver.bundled("en").resolve(document.document().text()))
                    .edits();
            edits += made.size();
            right += made.stream().filter(key::isRight).count();
            nameable += key.nameablePronouns();
        }
        assertThat(100.0 * right / edits).as("precision").isGreaterThanOrEqualTo(96.6);
        assertThat(100.0 * right / nameable).as("coverage").isGreaterThanOrEqualTo(29.1);
    }

    @Test
    void onAWholeNovel() throws IOException {
        NovelKey key = NovelKey.read(TestData.corpora().folder().resolve("en-novels/dev/TheSignOfTheFour.txt"));
        Novels novel = new Novels(key, Resolver.bundled("en").resolve(key.text()));
        assertThat(100 * novel.names()).as("names").isGreaterThanOrEqualTo(89.8);
        assertThat(100 * novel.speakers()).as("speakers").isGreaterThanOrEqualTo(66.9);
        assertThat(novel.cast()).as("cast").isGreaterThanOrEqualTo(7);
    }
}
