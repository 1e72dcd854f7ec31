package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arpent.format.Samples.spans;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Span;
import org.junit.jupiter.api.Test;

/** JSON has offsets and no words, and is still a response or a key. */
class AnswerKeyTest {
    private final List<String> warnings = new ArrayList<>();

    @Test
    void carriesContractionsZerosAndGapsOverToTheKeysWords() {
        AnswerKey.Pair pair = pair(Samples.CONLLU, Samples.write(Format.JSON, Samples.read(Samples.CONLLU)));
        assertThat(spans(pair.response())).isEqualTo(spans(Samples.read(Samples.CONLLU)));
        assertThat(warnings).isEmpty();
    }

    @Test
    void spacesAndNamesMayDiffer() {
        AnswerKey.Pair pair = pair(Samples.JSONLINES, """
                {"text": " Zoé left\\r\\n\\r\\nShe ran", "entities": [{"mentions": [{"start": 1, "end": 4}, {"start": 13, "end": 20}, {"start": 9, "end": 9}]}]}
                """);
        assertThat(spans(pair.response())).containsExactly(List.of(Span.of(0, 1), Span.of(2, 4)));
        assertThat(warnings).last().asString().endsWith("on no word or empty node of the key: 1");
    }

    @Test
    void eitherSideMayHaveNoEntity() {
        String none = "{\"id\": \"nw/tale\", \"text\": \"Zoé left She ran\", \"entities\": []}";
        assertThat(pair(Samples.JSONLINES, none).response().chains()).isEmpty();
        AnswerKey.Pair pair = pair(none, Samples.JSONLINES);
        assertThat(pair.key().document().words()).hasSize(4);
        assertThat(pair.key().chains()).isEmpty();
        assertThat(pair.response().chains()).hasSize(1);
    }

    @Test
    void anotherTextIsAnErrorAtTheFirstDifference() {
        assertThatThrownBy(() -> pair(Samples.JSONLINES, "{\"text\": \"Zoé left He ran\"}"))
                .hasMessageContainingAll("sample.x:1: ", "at character 10", "'He ran'", "'She ran'");
    }

    private AnswerKey.Pair pair(String key, String response) {
        return AnswerKey.of(Samples.entries(key.getBytes(UTF_8), warnings), warnings::add)
                .pair(Samples.entries(response.getBytes(UTF_8), warnings))
                .get(0);
    }
}
