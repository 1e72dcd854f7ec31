package org.arpent.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arpent.format.Samples.JSONLINES;
import static org.arpent.format.Samples.read;
import static org.arpent.format.Samples.spans;
import static org.arpent.format.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.arpent.Made;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.document.Span;
import org.arpent.document.Turn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
    @Test
    void writesAResultInCodePointsAndReadsItBack() throws IOException {
        Mention lea =
                Made.mention(3, 6, "Lea", 0, Mention.Kind.NAME, Span.of(1, 2), 1, OptionalInt.empty(), 0.5, List.of());
        Mention she = Made.mention(
                14,
                17,
                "She",
                1,
                Mention.Kind.PRONOUN,
                Span.of(4, 5),
                4,
                OptionalInt.of(0),
                0.97004,
                List.of(new Mention.Alternative(0, 2, "🦊", 0.02)));
        Resolution result = Made.resolution(
                Document.of("story", "🦊 Lea waved. She left."),
                "en",
                List.of(Made.entity(1, "Lea", "person", List.of(lea, she))),
                List.of());
        StringWriter out = new StringWriter();
        new CorpusWriter(Format.JSON, out, warning -> {}).write(result);
        assertThat(out.toString()).isEqualTo("""
                {"id":"story","language":"en","text":"🦊 Lea waved. She left.","entities":[\
                {"id":1,"name":"Lea","type":"person","mentions":[\
                {"start":2,"end":5,"text":"Lea","sentence":0,"kind":"name"},\
                {"start":13,"end":16,"text":"She","sentence":1,"kind":"pronoun","antecedent":0,"confidence":0.97,\
                "alternatives":[{"start":0,"end":1,"text":"🦊","confidence":0.02}]}]}]}
                """);
        Annotated back = read(out.toString());
        assertThat(spans(back)).containsExactly(List.of(lea.span(), she.span()));
        assertThat(back.document().sentences()).hasSize(2);
    }

    @Test
    void keepsSpeakersOutOfTheText() {
        Annotated annotated = read("""
                {"id": 7, "turns": [{"speaker": "I", "text": "Hi 🦊"}, {"text": "Yes"}, {"speaker": "Jo Ann", "text": ""}]}
                """);
        assertThat(annotated.document().id()).isEqualTo("7");
        assertThat(annotated.document().text()).isEqualTo("Hi 🦊\nYes\n");
        assertThat(annotated.document().turns())
                .containsExactly(new Turn("I", 0, 5), new Turn("", 6, 9), new Turn("Jo Ann", 10, 10));
        assertThat(read(write(Format.JSON, annotated))).isEqualTo(annotated);
    }

    @Test
    void readsObjectsOverSeveralLinesAndArrays() {
        assertThat(
                        Samples.readAll(
                                "{\n  \"text\": \"a } \\\" {\"\n}\n\n[\n{\"text\": \"b\"},\n{\"id\": \"x\", \"text\": \"c\"}\n]"))
                .map(annotated ->
                        annotated.document().id() + ":" + annotated.document().text())
                .containsExactly("sample:a } \" {", "sample-2:b", "x:c");
    }

    @Test
    void passesOtherFieldsThrough() {
        String line = "{\"id\":\"a\",\"text\":\"Hi\",\"url\":{\"b\":[true,null]},\"entities\":[\"Paris\"]}\n";
        assertThat(write(Format.JSON, read(line))).isEqualTo(line);
        assertThat(write(Format.JSONLINES, read(JSONLINES))).isEqualTo(JSONLINES);
    }

    @Test
    void takesNumbersAsDataFramesWriteThem() {
        assertThat(read(JSONLINES.replace("[2,2]", "[2.0,2.0]").replace("null", "NaN")))
                .isEqualTo(read(JSONLINES));
    }

    @Test
    void keepsZerosAndGaps() {
        Annotated back = read(write(Format.JSON, read(Samples.CONLLU)));
        assertThat(back.chains().get(2).mentions().get(0).span().gaps()).hasSize(1);
        assertThat(back.document()
                        .words()
                        .get(back.chains().get(1).mentions().get(1).span().start())
                        .empty())
                .isTrue();
    }

    @Test
    void mapsKeysToTheNamesAndPartsOfConll() {
        String conll = write(Format.CONLL2012, read(JSONLINES));
        assertThat(conll).startsWith("#begin document (nw/tale); part 000\n");
        assertThat(write(Format.JSONLINES, read(conll)))
                .startsWith(JSONLINES.substring(0, JSONLINES.indexOf(",\"ner")));
    }

    @Test
    void prefersASystemsClustersToTheGoldOnesBesideThem() {
        assertThat(spans(read(JSONLINES.replace("\"ner\"", "\"predicted_clusters\":[[[1,3]]],\"ner\""))))
                .containsExactly(List.of(Span.of(1, 4)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {"text": "a;                                  not valid JSON at column 12
            {"text": "a", /* b */};                       not valid JSON at column 15
            {"sentences": [["a"]], "clusters": [[[0,1e999999999]]]}; expected a whole number from 0 to
            [{"text": "a"},;                              not valid JSON: the array that begins here is never closed
            {"body": "a"};                                a JSON document needs "text", "turns" or "sentences"
            {"text": 5};                                  expected a string in "text", but found '5'
            {"turns": ["a"]};                             expected an object in "turns"
            {"sentences": [["a"]], "clusters": [[[0,2]]]}; the mention from 0 to 2 in "clusters" does not lie within
            {"text": "ab", "entities": [{"mentions": [{"start": 0, "end": 1, "text": "b"}]}]}; expected the text at
            """)
    void namesTheLineAndTheCause(String line, String message) {
        assertThatThrownBy(() -> read("{\"text\": \"fine\"}\n" + line))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("sample.x:2: " + message)
                .hasMessageNotContainingAny("Feature", "`");
    }

    @Test
    void anArrayIsReadObjectByObject() {
        byte[] array = ("[" + "{\"text\": \"Hi\"},".repeat(50) + "{\"text\": 1}]").getBytes(UTF_8);
        List<String> seen = new ArrayList<>();
        Corpus.of(new ByteArrayInputStream(array), "a")
                .withLimits(Limits.DEFAULT.withLine(20))
                .forEach(entry -> seen.add(entry.document().text()), failure -> seen.add(failure.reason()));
        assertThat(seen).hasSize(51).startsWith("Hi").last().asString().startsWith("expected a string");
        assertThat(Samples.readAll("[]\n")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {"text": "a"}~{"text": "cut~{"text": oops, "b": {}}~{"text": "c"};        a bad@2 bad@3 c
            {"text": "a"}~null~{"text": "c"};                                         a bad@2 c
            [~  {"text": "a"},~  {"text": oops},~  {"text": "c"}~];                   a bad@3 c
            [~  {"text": "a"},~  {"text": oops}~];                                    a bad@3
            {~  "id": oops,~  "turns": [~    {"text": "b"}~  ]~}~{~  "text": "c"~};   bad@2 c
            [{"text": "a"}, {"text": oops}, {"text": "c"}];                           a bad@1 c
            [{"text": oops, "b": [{"text": "}"}]}, null, {"text": "c"}];              bad@1 bad@1 c
            {"text": oops} {"text": "c"};                                             bad@1 c
            [{"text": "a"}, {"text": "cut}, {"text": "c"}];                           a bad@1 warning
            """)
    void goesOnAfterInvalidJsonAndSaysWhatItLeavesOut(String content, String expected) {
        List<String> seen = new ArrayList<>();
        Corpus.of(new ByteArrayInputStream(content.replace('~', '\n').getBytes(UTF_8)), "a")
                .withWarnings(warning -> seen.add("warning"))
                .forEach(entry -> seen.add(entry.document().text()), failure -> seen.add("bad@" + failure.line()));
        assertThat(String.join(" ", seen)).isEqualTo(expected);
    }

    @Test
    void readsAnObjectWithoutIndentation() {
        assertThat(read("{\n\"turns\": [\n{\n\"text\": \"Hi\"\n}\n]\n}")
                        .document()
                        .text())
                .isEqualTo("Hi");
    }

    @Test
    void aMentionOfBlankWordsComesBackAsAnEmptyNode() {
        Annotated back =
                read(write(Format.JSON, read("{\"sentences\": [[\"a\", \"\", \"\"]], \"clusters\": [[[1, 2]]]}")));
        assertThat(spans(back)).containsExactly(List.of(Span.of(1, 2)));
        assertThat(back.document().words().get(1).empty()).isTrue();
    }

    @Test
    void aBraceAndAQuoteDoNotMakeJson() {
        assertThat(read("{\"Hi,\" she said.}").document().text()).isEqualTo("{\"Hi,\" she said.}");
        assertThat(read("{\"a \\\"b\\\"\": 1, \"text\": \"Hi\"}").document().text())
                .isEqualTo("Hi");
    }

    @Test
    void noFieldPassesIntoALayoutThatWouldMisreadIt() {
        assertThat(write(Format.JSON, read("{\"sentences\": [[\"a\"]], \"entities\": [{\"mentions\": 1}]}")))
                .isEqualTo("{\"id\":\"sample\",\"text\":\"a\"}\n");
        String result =
                "{\"text\": \"a\", \"subtoken_map\": [0], \"entities\": [{\"mentions\": [{\"start\": 0, \"end\": 1}]}]}";
        assertThat(read(write(Format.JSONLINES, read(result))).chains()).hasSize(1);
    }

    @Test
    void halfACharacterIsReplacedAndKeepsItsPlace() {
        assertThat(read("{\"text\": \"a\\udd8a\\ud83e\\udd8a\"}").document().text())
                .isEqualTo("a\ufffd🦊");
    }
}
