package org.arpent.documents;

import static org.arpent.documents.Pdf.BOLD;
import static org.arpent.documents.Pdf.CODE;
import static org.arpent.documents.Pdf.ROMAN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.arpent.format.Format;
import org.junit.jupiter.api.Test;

class PdfTest {
    private static final String[] LEFT = {
        "The miller rose before dawn and went",
        "down to the sluice, where she found",
        "that the night's rain had brought a",
        "whole alder down against the gate of"
    };
    private static final String[] RIGHT = {
        "the race. She sent for the carter, who",
        "came with two horses and pulled it",
        "clear of the wheel by breakfast."
    };
    private static final String BOTH = String.join(" ", LEFT) + " " + String.join(" ", RIGHT);

    private static Read read(Pdf pdf) {
        return Read.of("mill", pdf.bytes());
    }

    @Test
    void readsAReportWithoutItsHeadsAndWithItsWordsWhole() {
        Read read = read(new Pdf()
                .text(72, 40, ROMAN, 8, "Mill Society: yearly report")
                .text(72, 100, BOLD, 20, "The Mill in 1931")
                .text(72, 130, BOLD, 13, "Spring")
                .lines(
                        72,
                        150,
                        "Greta Holm has run the mill since the flood.^1^ It needs less main-",
                        "tenance than it did.")
                .lines(72, 190, "Month")
                .lines(160, 190, "Sacks")
                .lines(72, 204, "March")
                .lines(160, 204, "410")
                .lines(72, 230, "When the river froze in the first week of April, old Anders Lind-")
                .text(72, 700, ROMAN, 8, "^1^Ivo Brandt kept the books.")
                .lines(300, 750, "1")
                .page()
                .text(72, 40, ROMAN, 8, "Mill Society: yearly report")
                .lines(72, 100, "qvist broke the ice, and he was paid in flour for his long trouble.")
                .text(72, 130, BOLD, 13, "Summer")
                .lines(72, 150, "The pond covers 3 km^2^ and it was dredged.")
                .lines(300, 750, "2"));
        assertThat(read.format()).isEqualTo(Format.PDF);
        assertThat(read.blocks())
                .containsExactly(
                        "# The Mill in 1931",
                        "## Spring",
                        "Greta Holm has run the mill since the flood. It needs less maintenance than it did.",
                        "|| Month\tSacks",
                        "| March\t410",
                        "When the river froze in the first week of April, old Anders Lindqvist broke the ice, and he"
                                + " was paid in flour for his long trouble.",
                        "Ivo Brandt kept the books.",
                        "## Summer",
                        "The pond covers 3 km² and it was dredged.");
        assertThat(read.prose().title()).contains("The Mill in 1931");
        assertThat(List.of("When", "broke", "Ivo", "Summer").stream().map(read::pageOf))
                .containsExactly(1, 2, 1, 2);
        assertThat(read.warnings()).isEmpty();
    }

    @Test
    void takesAPlainDigitForAMarkOnlyIfItsNoteHasOneToo() {
        for (List<String> marks : List.of(List.of("1Ivo", "shown."), List.of("^1^Ivo", "shown.1"))) {
            Pdf pdf = new Pdf().lines(72, 100, "The level of the water in the pond is shown.1");
            assertThat(read(pdf.text(72, 700, ROMAN, 8, marks.get(0) + " kept it."))
                            .blocks())
                    .containsExactly("The level of the water in the pond is " + marks.get(1), "Ivo kept it.");
        }
    }

    @Test
    void readsColumnsInOrderHoweverTheyAreDrawn() {
        Pdf byRows = new Pdf();
        for (int i = 0; i < LEFT.length; i++) {
            byRows.lines(72, 100 + 12 * i, LEFT[i]).lines(250, 100 + 12 * i, i < RIGHT.length ? RIGHT[i] : " ");
        }
        for (Pdf pdf : List.of(
                new Pdf().lines(72, 100, LEFT).lines(250, 100, RIGHT),
                new Pdf().lines(250, 100, RIGHT).lines(72, 100, LEFT),
                byRows)) {
            assertThat(read(pdf.text(150, 60, BOLD, 18, "A Morning at the Mill"))
                            .blocks())
                    .containsExactly("# A Morning at the Mill", BOTH);
        }
    }

    @Test
    void followsASentencePastAFigureAndToAName() {
        Read read = read(new Pdf()
                .lines(
                        72,
                        600,
                        "The carter came at noon with two horses, and he asked for",
                        "a word in private with the owner of the lower meadow, Mr.")
                .page()
                .lines(72, 300, "Figure 1: The sluice from the north.")
                .lines(72, 340, "Holm, who was out."));
        assertThat(read.blocks()).hasSize(2).first().asString().endsWith("meadow, Mr. Holm, who was out.");
    }

    @Test
    void dropsHeadsThatChangeWithTheSectionOrTouchTheBody() {
        Pdf pdf = new Pdf();
        List<String> sections = List.of("Wheels", "Stones", "Sacks", "Carts");
        for (int i = 0; i < sections.size(); i++) {
            pdf.lines(72, 40, sections.get(i)).lines(500, 40, String.valueOf(i + 17));
            pdf.lines(72, 100, "This page is about " + sections.get(i) + ".");
            pdf.lines(72, 700, "It has " + "very ".repeat(i) + "few words.", "Printed for the Mill Society")
                    .page();
        }
        assertThat(read(pdf).document().text())
                .startsWith("This page is about Wheels.\n\nIt has few words.\n\nThis page is about Stones.")
                .doesNotContain("Printed", "17", "20", "\nCarts");
    }

    @Test
    void partsParagraphsByIndentAndItemsByTheirMarks() {
        assertThat(read(new Pdf()
                                .lines(84, 100, "The miller rose before dawn and she went")
                                .lines(72, 112, "down to the sluice to look at the water there.")
                                .lines(84, 124, "Her brother slept on. He had two tasks:")
                                .lines(72, 136, "• to grease the wheel and all of its bearings", "• to sweep"))
                        .blocks())
                .containsExactly(
                        "The miller rose before dawn and she went down to the sluice to look at the water there.",
                        "Her brother slept on. He had two tasks:",
                        "to grease the wheel and all of its bearings",
                        "to sweep");
    }

    @Test
    void keepsTheLinesOfACellTogetherAndCodeApart() {
        assertThat(read(new Pdf()
                                .lines(72, 100, "Wheel")
                                .lines(160, 100, "It was built of oak by the", "first miller.")
                                .lines(72, 130, "Stone")
                                .lines(160, 130, "It came from France.")
                                .text(72, 170, CODE, 10, "if (wet) {")
                                .text(84, 182, CODE, 10, "stop(it);"))
                        .blocks())
                .containsExactly(
                        "| Wheel\tIt was built of oak by the first miller.",
                        "| Stone\tIt came from France.",
                        "` if (wet) {\n  stop(it);");
    }

    @Test
    void keepsTheHyphenOfACompound() {
        assertThat(read(new Pdf()
                                .lines(
                                        72,
                                        100,
                                        "The mill stood by the pond, and all day the children played at the mill-",
                                        "pond wall."))
                        .blocks())
                .singleElement()
                .asString()
                .endsWith("mill-pond wall.");
    }

    @Test
    void readsDropCapitalsSpacedLettersAndAccentsThatAreDrawnApart() {
        assertThat(read(new Pdf()
                                .raw("BT /Times-Bold 14 Tf 3 Tc 72 730 Td (THE MILL) Tj 0 Tc ET")
                                .lines(
                                        91,
                                        100,
                                        "he miller rose before dawn and went",
                                        "down to the sluice with her brother,")
                                .raw("BT /Times-Roman 10 Tf 72 668 Td [(whose name was Ren) -50 (´) 383 (e.)] TJ ET")
                                .text(72, 112, ROMAN, 30, "T"))
                        .blocks())
                .containsExactly(
                        "# THE MILL",
                        "The miller rose before dawn and went down to the sluice with her brother, whose name was René.");
    }

    @Test
    void passesOverLineNumbersWatermarksAndTaggedHeads() {
        Pdf pdf = new Pdf().raw("/Artifact BMC").lines(72, 40, "Mill Society").raw("EMC");
        pdf.raw("BT /Times-Bold 60 Tf .7 .7 -.7 .7 100 300 Tm (DRAFT) Tj ET");
        for (int i = 0; i < 7; i++) {
            pdf.lines(40, 100 + 24 * i, String.valueOf(i + 1)).lines(72, 100 + 24 * i, i < 4 ? LEFT[i] : RIGHT[i - 4]);
        }
        assertThat(read(pdf).blocks()).containsExactly(BOTH);
    }

    @Test
    void readsAPageThatLiesOnItsSide() {
        Pdf pdf = new Pdf().raw("0 1 -1 0 792 0 cm").lines(72, 300, LEFT).lines(250, 300, RIGHT);
        assertThat(read(pdf).blocks()).containsExactly(BOTH);
    }

    @Test
    void believesAStatedTitleOnlyIfItIsPrinted() {
        Pdf pdf = new Pdf().text(72, 60, BOLD, 18, "Mill Society").lines(72, 100, LEFT);
        for (List<String> titles : List.of(
                List.of("Microsoft Word - draft3.doc", "Mill Society"),
                List.of("The Miller Rose", "The Miller Rose"))) {
            byte[] file =
                    pdf.bytes(document -> document.getDocumentInformation().setTitle(titles.get(0)));
            assertThat(Read.of("a.pdf", file).prose().title()).contains(titles.get(1));
        }
    }

    @Test
    void warnsOfThePagesThatAreScanned() {
        Read read = read(new Pdf().lines(72, 100, LEFT).page().picture());
        assertThat(read.warnings()).singleElement().asString().contains("not read: 2;");
    }
}
