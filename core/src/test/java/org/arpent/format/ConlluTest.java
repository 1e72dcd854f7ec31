package org.arpent.format;

import static org.arpent.format.Samples.CONLLU;
import static org.arpent.format.Samples.read;
import static org.arpent.format.Samples.spans;
import static org.arpent.format.Samples.tabs;
import static org.arpent.format.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConlluTest {
    private static final String HEADLESS = tabs("""
            # newdoc id = d
            # global.Entity = GRP-etype-infstat
            1~The~_~DET~_~_~2~det~_~Entity=(1-place-new
            2~bay~_~NOUN~_~_~0~root~_~Entity=1)
            3~it~_~PRON~_~_~2~dep~_~Bridge=1<2|Entity=(2-place-giv)

            """);

    @Test
    void rebuildsTheTextAndItsOffsets() {
        Document document = read(CONLLU).document();
        assertThat(document.text()).isEqualTo("Zoé parle du renard. Queue pend rousse");
        assertThat(document.words())
                .map(word -> document.text().substring(word.start(), word.end()))
                .containsExactly("Zoé", "parle", "du", "du", "renard", ".", "", "Queue", "pend", "rousse");
        assertThat(document.genre()).isEqualTo("fiction");
        assertThat(document.sentences().get(0).speaker()).isEqualTo("Jo Ann");
        assertThat(document.words().get(0).name()).isEqualTo("B-PER");
        assertThat(document.words().get(7).head()).as("heads count empty nodes").isEqualTo(2);
    }

    @Test
    void movesCoreferenceOutOfTheWords() {
        Annotated annotated = read(CONLLU);
        assertThat(spans(annotated))
                .containsExactly(
                        List.of(Span.of(0, 1)),
                        List.of(Span.of(3, 5), Span.of(6, 7)),
                        List.of(Span.ofPositions(IntStream.of(7, 9))));
        assertThat(annotated.chains().get(1).mentions().get(0))
                .extracting(Markable::head, Markable::type, Markable::line)
                .containsExactly(4, "animal", 12);
        assertThat(annotated.document().words()).map(Word::misc).noneMatch(misc -> misc.matches(".*(Entity|Bridge).*"));
    }

    @Test
    void writesBackWhatItRead() {
        assertThat(write(Format.CONLLU, read(CONLLU))).isEqualTo(CONLLU);
    }

    @Test
    void leavesNoOldCoreferenceInAResult() {
        Annotated result = new Annotated(
                read(HEADLESS).document(), List.of(new Chain("e1", List.of(Markable.of(Span.of(1, 2), 1, "a-b (c)")))));
        String written = write(Format.CONLLU, result);
        assertThat(written)
                .contains("eid-etype-head-other\n")
                .doesNotContain("Bridge", "giv")
                .containsOnlyOnce("Entity=");
        assertThat(read(written).chains().get(0).mentions().get(0).type()).isEqualTo("a-b (c)");
    }

    @Test
    void givesHeadsAndIdsThatAreUniqueInTheFile() {
        assertThat(write(Format.CONLLU, read(HEADLESS), read(HEADLESS), read(CONLLU)))
                .containsSubsequence(
                        "eid-etype-head-other-infstat",
                        "(e1-place-2--new",
                        "Bridge=e1<e2|",
                        "(e3-place-2--new",
                        "Bridge=e3<e4|",
                        "(e5-person-1)",
                        "Bridge=e6<e7:part");
    }

    @Test
    void namesDocumentsAfterTheirFile() {
        String sentence = tabs("1~Yes~_~_~_~_~_~_~_~_\n");
        assertThat(Samples.readAll(
                        sentence + "# newdoc\n" + sentence + "# newdoc id = empty\n# newdoc id = last\n" + sentence))
                .map(annotated ->
                        annotated.document().id() + ":" + annotated.document().text())
                .containsExactly("sample:Yes", "sample-2:Yes", "empty:", "last:Yes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Entity=e2)|;      '';                 12: a mention of entity e2 is opened here but never closed
            Entity=e2)|;      Entity=e9)|;        13: a mention of entity e9 is closed here but was never opened
            Entity=e2)|;      Entity=e2|;         13: cannot read the brackets
            (e1-person-1);    (e1-person-4);      8: the head '4' of a mention of entity e1
            (e3[2/2]-object;  (e4-object;         19: a mention of entity e3 has 1 of its 2 parts
            e3[1/2];          e3;                 21: the part e3[2/2]
            ~5~case;          ~9~case;            11: HEAD '9' is out of range
            ~2~obl;           ~4~obl;             13: HEAD forms a cycle
            3-4~du;           3-8~du;             10: the token 3-8 goes past the end
            6~.~.;            7~.~.;              14: expected word 6
            parle~parler;     parle;              9: a CoNLL-U line has 10 columns, but this one has 9
            """)
    void namesTheLineAndTheCause(String good, String bad, String message) {
        assertThatThrownBy(() -> read(CONLLU.replace(tabs(good), tabs(bad))))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("sample.x:" + message);
    }

    @Test
    void aRepeatedAttributeLosesNoMention() {
        String row = "1\tit\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1)|" + "Entity=|".repeat(20_000) + "Entity=(e2)";
        assertThat(Samples.read(row).chains()).hasSize(2);
    }

    @Test
    void anEmptyDeclarationStandsForTheUsualFields() {
        assertThat(Samples.read(Samples.CONLLU.replace(" = eid-etype-head-other", ""))
                        .chains())
                .isEqualTo(Samples.read(Samples.CONLLU).chains());
    }

    @Test
    void commentsMayHaveNoBreakSpaces() {
        assertThat(Samples.read(Samples.CONLLU.replace(
                                "# speaker = Jo Ann", "# speaker = Jo Ann".replace(' ', '\u00a0')))
                        .document()
                        .sentences()
                        .get(0)
                        .speaker())
                .isEqualTo("Jo Ann");
    }

    @Test
    void controlCodesInCommentsAreNotPassedOn() {
        assertThat(Samples.write(Format.CONLLU, Samples.read(Samples.CONLLU.replace("Queue pend", "\033[2J\0"))))
                .contains("# text =  [2J  rousse");
    }
}
