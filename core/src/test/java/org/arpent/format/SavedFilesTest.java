package org.arpent.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them. */
class SavedFilesTest {
    static final List<String> FILES = List.of(Samples.CONLLU, Samples.CONLL2012, Samples.JSONLINES);

    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @FieldSource("FILES")
    void layoutDoesNotMatter(String clean) {
        Annotated expected = Samples.read(clean);
        for (String saved : List.of(
                clean.replace("\n", "\r\n"),
                clean.replace('\n', '\r'),
                clean.replace("\n", "\r\r\n"),
                clean.stripTrailing(),
                clean.replace("\n", " \t \n"),
                "\n\n" + clean.replace("\n\n", "\n\n \n\n") + "\n\n",
                clean.replace("\t", "  "))) {
            assertThat(Samples.readAll(saved)).singleElement().satisfies(annotated -> {
                assertThat(annotated.document()).isEqualTo(expected.document());
                assertThat(Samples.spans(annotated)).isEqualTo(Samples.spans(expected));
            });
        }
    }

    @ParameterizedTest
    @FieldSource("FILES")
    void encodingDoesNotMatter(String clean) {
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            assertThat(read(("\ufeff" + clean).getBytes(charset))).isEqualTo(Samples.read(clean));
        }
        assertThat(read(clean.getBytes(UTF_8))).isEqualTo(Samples.read(clean));
        assertThat(warnings).isEmpty();
        assertThat(read(clean.getBytes(WINDOWS))).isEqualTo(Samples.read(clean));
        assertThat(warnings).singleElement().asString().contains("sample.x", "Windows-1252");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " \n",
                "Yes",
                "# Title\r\n\r\nIt’s\u00a0e\u0301te\u0301. ",
                "{curly} prose",
                "1 egg\n2 cups of flour -\n",
                "[1] A note",
                "1 The baker woke and lit the oven before the dawn"
            })
    void plainTextStaysAsItWasGiven(String text) {
        assertThat(Samples.entries(("\ufeff" + text).getBytes(UTF_8), warnings))
                .singleElement()
                .satisfies(entry -> {
                    assertThat(entry.format()).isEqualTo(Format.TEXT);
                    assertThat(entry.document().text()).isEqualTo(text);
                    assertThat(entry.document().id()).isEqualTo("sample");
                });
    }

    @Test
    void decodesAcrossBuffersAndFindsALateWindowsByte() {
        String foxes = "a" + "🦊é".repeat(40_000);
        assertThat(read(foxes.getBytes(UTF_8)).document().text()).isEqualTo(foxes);
        assertThat(warnings).isEmpty();
        String late = "a ".repeat(40_000) + "“café”";
        assertThat(read(late.getBytes(WINDOWS)).document().text()).isEqualTo(late);
        assertThat(warnings).hasSize(1);
    }

    @Test
    void isNotFooledByWindowsBytesThatSpellUtf8() {
        String quote = "«\u00a0café\u00a0»";
        assertThat(read(quote.getBytes(WINDOWS)).document().text()).isEqualTo(quote);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoé left.", "It’s Lea.", "£5", "À Paris.", "café", "Lea — she left."})
    void readsAShortTextWithOneAccent(String text) {
        for (Charset charset : List.of(UTF_8, WINDOWS, UTF_16, Charset.forName("x-UTF-16LE-BOM"))) {
            assertThat(read(text.getBytes(charset)).document().text()).isEqualTo(text);
        }
        for (Charset wide : List.of(UTF_16LE, UTF_16BE, Charset.forName("UTF-32"), Charset.forName("X-UTF-32LE-BOM"))) {
            assertThatThrownBy(() -> read(text.getBytes(wide))).hasMessageEndingWith("Corpus.withEncoding");
            assertThat(given(text.getBytes(wide), wide).text()).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 1 << 16, 1 << 20})
    void readsAFirstAccentWhereverItComes(int place) {
        for (int before = place - 8; before <= place + 1; before++) {
            String text = "a".repeat(before) + "é";
            for (Charset charset : List.of(UTF_8, WINDOWS)) {
                assertThat(read(text.getBytes(charset)).document().text()).isEqualTo(text);
            }
        }
    }

    @Test
    void validUtf8IsNeverMisreadWhereTheGuessEnds() {
        for (int before = (1 << 22) - 7; before <= 1 << 22; before++) {
            String text = "a".repeat(before) + "🦊é";
            assertThat(read(text.getBytes(UTF_8)).document().text()).endsWith("a🦊é");
        }
        assertThatThrownBy(() -> read(("a".repeat(1 << 22) + "café noir").getBytes(WINDOWS)))
                .hasMessageEndingWith("Corpus.withEncoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1251", "KOI8-R", "UTF-16", "UTF-32", "GB18030"})
    void readsTheEncodingThatIsGiven(String name) {
        String text = "Анна ушла. ".repeat(20_000);
        Charset charset = Charset.forName(name);
        assertThat(given(text.getBytes(charset), charset).text()).isEqualTo(text);
        assertThat(warnings).isEmpty();
    }

    @Test
    void refusesBytesThatAreNotInTheGivenEncoding() {
        for (String text : List.of("café", "a ".repeat(40_000) + "café noir")) {
            assertThatThrownBy(() -> given(text.getBytes(WINDOWS), UTF_8))
                    .isInstanceOf(InputException.class)
                    .hasMessageStartingWith("a.txt: it holds bytes that are not UTF-8;");
        }
        assertThatThrownBy(() -> given("%PDF-1.7".getBytes(UTF_8), WINDOWS)).hasMessageContaining("a PDF");
    }

    private Document given(byte[] content, Charset charset) {
        return Corpus.of(new ByteArrayInputStream(content), "a.txt")
                .withEncoding(charset)
                .withWarnings(warnings::add)
                .entries()
                .get(0)
                .document();
    }

    @Test
    void saysWhatABinaryFileSeemsToBe() {
        assertRefused("%PDF-1.7 and so on", "a PDF");
        assertRefused("PK\3\4\0\0word/document.xml", "a Word document, and Arpent's documents module is not installed");
        assertRefused("\0\0\0\1Bud1\0\0\20\0", "a binary file");
    }

    private void assertRefused(String bytes, String kind) {
        assertThatThrownBy(() -> read(bytes.getBytes(ISO_8859_1)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("sample.x: this seems to be " + kind);
    }

    private Annotated read(byte[] content) {
        return Samples.entries(content, warnings).get(0).annotated();
    }
}
