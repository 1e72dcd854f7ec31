package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arpent.format.Samples.CONLL2012;
import static org.arpent.format.Samples.read;
import static org.arpent.format.Samples.spans;
import static org.arpent.format.Samples.tabs;
import static org.arpent.format.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.InputException;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Conll2012Test {
    @Test
    void readsAndWritesEveryColumn() {
        Annotated annotated = read(CONLL2012);
        assertThat(annotated.document().id()).isEqualTo("nw/tale_2");
        assertThat(annotated.document().genre()).isEqualTo("nw");
        assertThat(annotated.document().words())
                .map(Word::name)
                .containsExactly("B-PERSON", "I-PERSON", "O", "O", "O", "O");
        assertThat(spans(annotated)).containsExactly(List.of(Span.of(0, 2), Span.of(3, 4)), List.of(Span.of(3, 5)));
        assertThat(write(Format.CONLL2012, annotated)).isEqualTo(CONLL2012);
    }

    @Test
    void takesSpacesForTabsAndAnyMarkForNoBracket() {
        for (String none : List.of("\t_\n", "\t\n", "\n")) {
            String saved = CONLL2012.replace("\t-\n", none).replace("part 002", "part 2");
            assertThat(read(saved)).isEqualTo(read(CONLL2012));
            assertThat(read(saved.replace("\t", "   "))).isEqualTo(read(CONLL2012));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# begin document \n0~#1~(1(2)\n1~7~1)\n2~go~_\n",
                "#begin document (sample); part 0\ns~0~0~#1~_~_~_~_~_~_~_~_~(1|(2)\ns~0~1~7~_~_~_~_~_~_~_~_~1)\ns~0~2~go~_~_~_~_~_~_~_~_~\n",
                "  #begin document (sample)\n  s 0 0 #1 (1|(2)\n  s 0 1 7 1)\n  s 0 2 go -\n  #end document",
                "s 0 0 #1 (1|(2)\ns 0 1 7 1)\ns 0 2 go -",
                "#begin document (sample);\ns~0~#1~(1|(2)\ns~1~7~1)\ns~2~go~-\n",
                "#begin document sample\n#1~(1|(2)\n7~1)\ngo\n#end document"
            })
    void readsTheShortForms(String file) {
        Annotated annotated = read(tabs(file));
        assertThat(annotated.document().id()).isEqualTo("sample");
        assertThat(annotated.document().text()).isEqualTo("#1 7 go");
        assertThat(spans(annotated)).containsExactly(List.of(Span.of(0, 1)), List.of(Span.of(0, 2)));
    }

    @Test
    void keepsRepeatedSpansWithTheirLinesButNeverWritesThem() {
        Annotated annotated = read(tabs("#begin document (d)\n0~a~(9|(4)\n1~b~9)|(4)|(5)\n"));
        assertThat(annotated.chains()).map(Chain::id).containsExactly("4", "9", "5");
        assertThat(annotated.chains().get(2).mentions().get(0).line()).isEqualTo(3);
        List<String> warnings = new ArrayList<>();
        assertThat(write(Format.CONLL2012, List.of(annotated), warnings)).doesNotContain("(5)");
        assertThat(warnings).containsExactly("a span that is marked twice is written once (first in d)");
    }

    @Test
    void warnsOfWhatItCannotHold() {
        List<String> warnings = new ArrayList<>();
        Annotated rich = read(Samples.CONLLU);
        Annotated flat = read(write(Format.CONLL2012, List.of(rich, rich), warnings));
        assertThat(spans(flat)).containsExactly(List.of(Span.of(0, 1)), List.of(Span.of(3, 5)), List.of(Span.of(6, 7)));
        assertThat(warnings).hasSize(4);
        assertThat(String.join("\n", warnings))
                .contains("entity types", "dependencies", "zero mentions", "discontinuous", "a space in");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ~3);  ~-;   5: a mention of entity 3 is opened here but never closed
            ~3);  ~4);  6: a mention of entity 4 is closed here but was never opened
            ~3);  ~(x;  6: cannot read the coreference cell '(x'
            ~3);  ~3;   5: a mention of entity 3 is opened here but never closed
            """)
    void namesTheLineAndTheEntity(String good, String bad, String message) {
        assertThatThrownBy(() -> read(CONLL2012.replace(tabs(good), tabs(bad))))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("sample.x:" + message);
    }

    @Test
    void aNumberIsNotTakenForAnIndexNorAnIndexForAWord() {
        assertThat(read(tabs("#begin document\n1984~(1)\n\nIt~(1)\n\n7~-\n"))
                        .document()
                        .text())
                .isEqualTo("1984 It 7");
        assertThat(read(CONLL2012.replace("\t2\t0\t#", "\t2\tO\t#").replace("\t3\ther", "\t3.\ther")))
                .isEqualTo(read(CONLL2012));
    }

    @Test
    void warnsOfAFileThatIsCutShort() {
        List<String> warnings = new ArrayList<>();
        Samples.entries(CONLL2012.substring(0, CONLL2012.indexOf("\n\n")).getBytes(UTF_8), warnings);
        assertThat(warnings).singleElement().asString().contains("sample.x:6: ", "cut short");
    }

    @Test
    void parseBitsGiveConlluItsHeads() {
        assertThat(write(Format.CONLLU, read(CONLL2012))).contains("Entity=(e2--2(e1--1)");
    }
}
