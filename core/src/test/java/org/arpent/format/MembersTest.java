package org.arpent.format;

import static org.arpent.format.Samples.read;
import static org.arpent.format.Samples.tabs;
import static org.arpent.format.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MembersTest {
    /** "Their dog" opens on the word that has the attribute, before "Their" does. */
    private static final String CONLLU = tabs("""
            # newdoc id = d
            1~Ann~_~_~_~_~_~_~_~Entity=(7-person-1)
            2~met~_~_~_~_~_~_~_~_
            3~Bob~_~_~_~_~_~_~_~Entity=(8-person-1)

            1~Their~_~_~_~_~_~_~_~Entity=(5-animal-2(9-person-1)|SplitAnte=7<9,8<9
            2~dog~_~_~_~_~_~_~_~Entity=5)

            """);

    private static final String JSON = """
            {"text": "Ann met Bob. They left.", "entities": [
              {"id": 4, "mentions": [{"start": 0, "end": 3}]},
              {"id": 1, "mentions": [{"start": 8, "end": 11}]},
              {"id": 2, "members": [4, 1], "mentions": [{"start": 13, "end": 17}]}]}
            """;

    @Test
    void belongToTheEntityThatTheAttributeNames() {
        assertThat(read(CONLLU).members()).isEqualTo(Map.of("9", List.of("7", "8")));
    }

    @Test
    void passFromConlluToJson() {
        assertThat(read(write(Format.JSON, read(CONLLU))).members()).isEqualTo(Map.of("4", List.of("1", "2")));
    }

    @Test
    void passFromJsonToBothFormatsUnderTheirNewIds() {
        Annotated annotated = read(JSON);
        assertThat(write(Format.JSON, annotated))
                .containsOnlyOnce("\"members\"")
                .contains("\"members\":[1,2]");
        assertThat(write(Format.CONLLU, annotated, annotated))
                .contains("Entity=(e3--1)|SplitAnte=e1<e3,e2<e3\n", "Entity=(e6--1)|SplitAnte=e4<e6,e5<e6\n");
    }

    @Test
    void areLeftOutWhenOneOfThemIs() {
        Annotated twice = read(JSON.replace("\"start\": 8, \"end\": 11", "\"start\": 0, \"end\": 3"));
        assertThat(twice.members()).hasSize(1);
        assertThat(write(Format.CONLLU, twice)).doesNotContain("SplitAnte");
    }

    @Test
    void areNamedAsLostOnlyWhereTheyAre() {
        List<String> warnings = new ArrayList<>();
        write(Format.JSON, List.of(read(JSON)), warnings);
        assertThat(warnings).noneMatch(warning -> warning.contains("members") || warning.contains("other fields"));
        write(Format.CONLL2012, List.of(read(JSON)), warnings);
        assertThat(warnings).anyMatch(warning -> warning.contains("the members of plurals"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[4, 3]", "[4, 2]", "[4, 4]", "[4]", "4"})
    void mustBeSeveralOtherEntities(String members) {
        assertThatThrownBy(() -> read(JSON.replace("[4, 1]", members)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("\"members\"");
    }
}
