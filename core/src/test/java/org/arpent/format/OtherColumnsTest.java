package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.InputException;
import org.arpent.document.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files in columns that other tools write. */
class OtherColumnsTest {
    private static final String STANZA = Samples.tabs("""
            # text = Ines saw her own cat.
            # sent_id = 0
            1~Ines~_~_~_~_~0~_~_~start_char=0|coref_chains=unit-repr-id0
            2~saw~_~_~_~_~1~_~_~_
            3~her~_~_~_~_~2~_~_~coref_chains=unit-id0,start-repr-id1
            4~own~_~_~_~_~3~_~_~coref_chains=middle-repr-id1
            5~cat~_~_~_~_~4~_~_~coref_chains=end-repr-id1
            6~.~_~_~_~_~5~_~_~_

            """);

    private final List<String> warnings = new ArrayList<>();

    @Test
    void stanzasChainsAreAnnotation() {
        Annotated annotated = read(STANZA);
        assertThat(Samples.spans(annotated))
                .containsExactly(List.of(Span.of(0, 1), Span.of(2, 3)), List.of(Span.of(2, 5)));
        assertThat(warnings).isEmpty();
        assertThat(Samples.write(Format.CONLLU, annotated))
                .doesNotContain("coref_chains")
                .contains("Entity=(e1--1)|start_char=0");
    }

    @Test
    void stanzasDocumentsAreNotMergedWhenTheirFilesAreJoined() {
        assertThatThrownBy(() -> read(STANZA + STANZA)).hasMessageContainingAll("sample.x:12:", "# newdoc");
    }

    @Test
    void otherCoreferenceInMiscIsNamed() {
        assertThat(read(STANZA.replace("start_char=0", "ClusterId=c1|Entity=(e9)"))
                        .chains())
                .map(Chain::id)
                .containsExactly("e9");
        assertThat(warnings)
                .satisfiesExactly(
                        first -> assertThat(first).contains("ClusterId in MISC is not read"),
                        second -> assertThat(second).contains("dropped coref_chains"));
    }

    @Test
    void aNumberWithoutABracketIsIgnoredAsTheReferenceScorerDoes() {
        String file = Samples.tabs(
                "#begin document (d);\nd~1~An~(4\nd~2~old~4|(5)\nd~3~owl~4)\nd~4~slept~-\n#end document\n");
        List<List<Span>> right = List.of(List.of(Span.of(0, 3)), List.of(Span.of(1, 2)));
        assertThat(Samples.spans(read(file))).isEqualTo(right);
        assertThat(warnings).isEmpty();
        assertThat(Samples.spans(read(file.replace("-", "6")))).isEqualTo(right);
        assertThat(warnings).singleElement().asString().startsWith("sample.x:5: an entity number without a bracket");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            1~Owls~owl~NNS~O~2~nsubj/2~sleep~sleep~VBP~O~0~ROOT/3~.~.~.~O~2~punct;  CoreNLP's seven columns
            1~Owls~_~_~_~_~_/2~sleep~_~_~_~_~_/3~.~_~_~_~_~_;                       CoreNLP's seven columns
            1 Owls NNS 2 SBJ/2 sleep VBP 0 ROOT/3 . . 2 P;                          a CoNLL file of 5 columns
            -DOCSTART- -X- O//Ines NNP B-PER/left VBD O/. . O;                      a CoNLL file of 3 columns
            """)
    void columnsThatNoReaderTakesAreRefusedByNameUnlessTheFormatIsGiven(String lines, String kind) {
        String file = Samples.tabs(lines).replace('/', '\n');
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("sample.x:1: this seems to be " + kind);
        Corpus asText =
                Corpus.of(new ByteArrayInputStream(file.getBytes(UTF_8)), "a").withFormat(Format.TEXT);
        assertThat(asText.documents().get(0).document().text()).isEqualTo(file);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 Feed the old cat\n2 Lock the back door\n3 Call the night nurse\n",
                "1 Ines ran 12 miles\n2 Omar swam 3 lengths\n3 She rode 40 miles\n",
                "Ines O\nOmar O\nLea O\n"
            })
    void aListIsProse(String text) {
        assertThat(read(text).document().words()).isEmpty();
    }

    @Test
    void stanzasJsonIsRefusedByName() {
        assertThatThrownBy(() -> read("[\n  [\n    {\n      \"id\": 1,\n      \"text\": \"Ines\"}]]"))
                .hasMessageContaining("Stanza's JSON");
    }

    @Test
    void noSpaceShiftsTheColumnsOfConll2012() {
        String line = "{\"sentences\":[[\"10\u00a0000\",\"New York\",\" \"]],\"speakers\":[\"Jo Ann\"]}";
        String written = Samples.write(Format.CONLL2012, List.of(read(line)), warnings);
        assertThat(written.lines().filter(row -> row.contains("\t")))
                .hasSize(3)
                .allMatch(row -> row.split("(?U)\\s+").length == 12);
        assertThat(written).contains("Jo_Ann", "New_York");
        assertThat(warnings).singleElement().asString().contains("written as _");
    }

    private Annotated read(String content) {
        return Samples.entries(content.getBytes(UTF_8), warnings).get(0).annotated();
    }
}
