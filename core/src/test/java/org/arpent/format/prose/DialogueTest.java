package org.arpent.format.prose;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;
import org.arpent.document.Document;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.support.io.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Who says what, in the layouts of {@code layouts.txt}, which explains its own notation. */
class DialogueTest {
    static Stream<Arguments> layouts() {
        return Stream.of(Resources.text(DialogueTest.class, "layouts.txt").split("(?m)^==== "))
                .skip(1)
                .map(sample -> sample.split("\n", 2))
                .map(parts -> Arguments.of(parts[0], parts[1]));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("layouts")
    void findsTheFormatAndTheSpeakers(String name, String sample) {
        String[] parts = sample.strip().replace('␌', '\f').split("\n==> ", 2);
        String text = parts[0] + "\n";
        for (String saved : List.of(text, "\ufeff" + text.replace("\n", " \r\n"), text.replace('\n', '\r'))) {
            Entry entry = read(saved);
            assertThat(entry.format() + " " + ProseTest.turns(Prose.of(entry.document())))
                    .isEqualTo(parts[1].replace("\n", ""));
        }
    }

    @Test
    void findsLabelsInMarkdownAndHtml() {
        String turns = "Oars¶Ida=I did.¶Tom=Did you?¶Ida=I swear.";
        for (String end : List.of("\n\n", "\n", "  \r\n")) {
            String talk = String.join(end, "# Oars", "**Ida:** I did.", "**Tom**: Did you?", "**Ida:** I *swear*.");
            assertThat(ProseTest.turns(ProseTest.prose(Markup.MARKDOWN, talk))).isEqualTo(turns);
        }
        String page = "<h1>Oars</h1><p><b>Ida:</b> I did.<br><b>Tom:</b> Did you?<p><b>Ida:</b> I swear.";
        assertThat(ProseTest.turns(ProseTest.prose(Markup.HTML, page))).isEqualTo(turns);
        assertThat(ProseTest.turns(Prose.ofHtml(page))).contains("Tom: Did you?");
    }

    @Test
    void aManualsFieldsAreNoSpeakers() {
        String manual = "**Port:** Eighty.\n\n**Host:** Any.\n\n**Port:** Ninety.\n\n**Host:** None.";
        assertThat(ProseTest.turns(ProseTest.prose(Markup.MARKDOWN, manual)))
                .isEqualTo("Port: Eighty.¶Host: Any.¶Port: Ninety.¶Host: None.");
        String options = "- Default: none\n- Type: text\n\nSet it if you can.\n\n".repeat(3);
        assertThat(ProseTest.turns(ProseTest.prose(Markup.MARKDOWN, options))).doesNotContain("=");
    }

    @Test
    void aResultWithSpeakersKeepsItsMarkupWhenItIsReadAgain() {
        Entry result = read("""
                {"language": "en", "text": "**Ida:** I did.", "markup": "markdown", "entities": [],
                 "turns": [{"speaker": "Ida", "start": 9, "end": 15}]}
                """);
        assertThat(Markup.of(result.document())).contains(Markup.MARKDOWN);
    }

    @Test
    void aNoBreakSpaceIsASpace() {
        Document chat =
                read("Ida Falk: I did.\nDr.\u00a0Tom\u00a0Roy,\u00a0Head\u00a0of\u00a0Sales\u00a0: So.\nIda\u00a0Falk: No.")
                        .document();
        assertThat(ProseTest.turns(Prose.of(chat))).isEqualTo("Ida Falk=I did.¶Dr. Tom Roy=So.¶Ida Falk=No.");
    }

    @Test
    void givesTheLinesOfDoubtfulLabels() {
        Document chat =
                read("Ida: I did.\r\nTom: So.\r\n\r\nlea: Not I.\r\nIda: Well.\r\nProblem: the roof.\r\nTom: Yes.")
                        .document();
        assertThat(Prose.of(chat).warnings())
                .satisfiesExactly(
                        taken -> assertThat(taken)
                                .startsWith("read as a speaker")
                                .endsWith("'lea' on line 4"),
                        left -> assertThat(left).startsWith("read as words").endsWith("'Problem' on line 6"));
        assertThat(Prose.of(read("Ida: I did.\nTom: So.\nLea: No.").document()).warnings())
                .isEmpty();
    }

    @Test
    void showsThePlaysDirectionsAndTheMailsHeader() {
        assertThat(OutlineTest.blocks(
                        ProseTest.prose(Markup.PLAY, "ACT I\n\n[Dusk.]\n\nIDA.\nI?\n\nTOM.\nYou.\n\nIDA.\nNo.")))
                .startsWith("HEADING 1 ACT I", "NOTE 0 [Dusk.]", "PARAGRAPH 0 I?");
        Prose mail = Prose.of(Document.of("", "From: Ida\nSubject: Oars\n\nHi.\n> So."));
        assertThat(OutlineTest.blocks(mail))
                .containsExactly("NOTE 0 From: Ida\nSubject: Oars", "PARAGRAPH 0 Hi.", "QUOTATION 0 So.");
        assertThat(mail.title()).contains("Oars");
    }

    @Test
    void findsTheSpeakersOfAMeetingThatWasSavedAsADocument() {
        Document meeting = new ExtractedText()
                .heading(1, "Weekly call")
                .paragraph("", "Falk, Ida   0:03\nI rang.")
                .paragraph("", "Tom Roy   0:08\nand did he answer?")
                .paragraph("", "Falk, Ida   0:12\nNo.")
                .build("call");
        assertThat(ProseTest.turns(Prose.of(meeting)))
                .isEqualTo("Weekly call¶Ida Falk=I rang.¶Tom Roy=and did he answer?¶Ida Falk=No.");
    }

    private static Entry read(String text) {
        return Corpus.of(new ByteArrayInputStream(text.getBytes(UTF_8)), "sample")
                .entries()
                .get(0);
    }
}
