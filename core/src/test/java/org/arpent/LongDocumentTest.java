package org.arpent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.format.ResultSchema;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A document that every stage cuts into several parts, which threads then share. */
class LongDocumentTest {
    private static final List<String> PEOPLE = List.of("Nora", "Mr. Hale", "the old pilot", "Felix and Ida", "she");
    private static final List<String> THINGS = List.of("a lantern", "the ferry", "her brother's map", "it", "them");
    private static final Resolver RESOLVER = Resolver.bundled("en");
    private static final List<String> PARAGRAPHS = paragraphs();
    private static final String TEXT = String.join("\n\n", PARAGRAPHS);

    private static Resolution alone;

    private static List<String> paragraphs() {
        Random random = new Random(1);
        List<String> paragraphs = new ArrayList<>();
        for (int day = 1; day <= 320; day++) {
            paragraphs.add("On day %d, %s found %s. \"I don't want %s,\" said %s. Then %s left."
                    .formatted(
                            day,
                            PEOPLE.get(random.nextInt(5)),
                            THINGS.get(random.nextInt(5)),
                            THINGS.get(random.nextInt(5)),
                            PEOPLE.get(random.nextInt(5)),
                            PEOPLE.get(random.nextInt(5))));
        }
        return paragraphs;
    }

    private static Resolution resolve(int threads) {
        List<Resolution> results = new ArrayList<>();
        try (Batch batch = new Batch(threads)) {
            batch.submit(() -> RESOLVER.resolve(TEXT), results::add);
            batch.finish();
        }
        return results.get(0);
    }

    @BeforeAll
    static void resolveOnOneThread() {
        alone = resolve(1);
        assertThat(alone.document().words()).hasSizeGreaterThan(8000);
        assertThat(alone.entities()).hasSizeGreaterThan(10);
    }

    private static void assertSameAsAlone(Resolution shared) {
        assertThat(shared.document()).isEqualTo(alone.document());
        assertThat(ResultSchema.values(shared)).isEqualTo(ResultSchema.values(alone));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 7})
    void anyNumberOfThreadsGivesTheSameResult(int threads) {
        assertSameAsAlone(resolve(threads));
    }

    @Test
    void theCommonPoolGivesTheSameResult() {
        assertSameAsAlone(RESOLVER.resolve(TEXT));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 99, 100, 319})
    void aParagraphIsParsedAsIfItStoodAlone(int index) {
        String paragraph = PARAGRAPHS.get(index);
        int start = TEXT.indexOf(paragraph);
        assertThat(trees(alone.document(), start, start + paragraph.length()))
                .isNotEmpty()
                .isEqualTo(trees(RESOLVER.resolve(paragraph).document(), 0, paragraph.length()));
    }

    private static List<List<Object>> trees(Document document, int start, int end) {
        return document.sentences().stream()
                .map(Sentence::words)
                .flatMap(List::stream)
                .filter(word -> word.start() >= start && word.start() < end)
                .map(word -> List.<Object>of(word.form(), word.lemma(), word.feats(), word.head(), word.deprel()))
                .toList();
    }
}
