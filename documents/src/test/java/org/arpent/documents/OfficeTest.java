package org.arpent.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arpent.documents.Zips.paragraph;
import static org.arpent.documents.Zips.run;
import static org.arpent.documents.Zips.zip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One report in each of the three formats that are a zip of XML. */
class OfficeTest {
    private static final List<String> REPORT = List.of(
            "# The Mill",
            "Renée Holm hired Anders Lind, and she paid him for the maintenance.",
            "The wheel is oak.",
            "|| Month\tSacks",
            "| March\t410",
            "Ivo Brandt kept the books.",
            "## Summer",
            "The pond was dredged.");

    private static final byte[] DOCX = zip(Zips.docx(styled("Titre", "The Mill")
            + styled("TM1", "Summer 2")
            + "<w:p>" + run("Renée Holm hired ")
            + "<w:del><w:r><w:delText>Paul Ek</w:delText></w:r></w:del><w:ins>" + run("Anders Lind") + "</w:ins>"
            + "<w:r><w:footnoteReference w:id='2'/></w:r><w:r><w:commentReference w:id='0'/></w:r>"
            + "<w:r><w:rPr><w:vanish/></w:rPr><w:t>secretly</w:t></w:r>" + run(", and she")
            + "<w:r><w:pict><v:shape><v:textbox><w:txbxContent>" + paragraph("The wheel is oak.")
            + "</w:txbxContent></v:textbox></v:shape></w:pict></w:r>"
            + run(" paid him for the main") + "<w:r><w:softHyphen/></w:r>" + run("tenance.")
            + "<w:r><w:rPr><w:vertAlign w:val='superscript'/></w:rPr><w:t>12</w:t></w:r></w:p>"
            + "<w:tbl>" + row("Month", "Sacks") + row("March", "410") + "</w:tbl>"
            + styled("Titre2", "Summer") + paragraph("The pond was dredged.")
            + "<w:sectPr><w:headerReference w:type='default' r:id='header'/></w:sectPr>"));

    private static final byte[] ODT = zip(Zips.odt("""
            <text:tracked-changes><text:changed-region><text:deletion><text:p>Paul Ek</text:p></text:deletion>
            </text:changed-region></text:tracked-changes>
            <text:h text:outline-level='1'>The Mill</text:h>
            <text:p>Renée<text:s/>Holm hired Anders Lind<text:note><text:note-citation>1</text:note-citation>\
            <text:note-body><text:p>Ivo Brandt kept the books.</text:p></text:note-body></text:note>, and she\
            <office:annotation><text:p>Sure?</text:p></office:annotation>\
            <draw:frame><draw:text-box><text:p>The wheel is oak.</text:p></draw:text-box><svg:desc>Box</svg:desc>\
            </draw:frame> paid <text:soft-page-break/>him for the main&#173;tenance.</text:p>
            <table:table><table:table-row><table:table-cell><text:p>Month</text:p></table:table-cell>
            <table:table-cell><text:p>Sacks</text:p></table:table-cell></table:table-row>
            <table:table-row><table:table-cell><text:p>March</text:p></table:table-cell>
            <table:table-cell><text:p>410</text:p></table:table-cell></table:table-row></table:table>
            <text:h text:outline-level='2'>Summer</text:h><text:p>The pond was dredged.</text:p>"""));

    private static final byte[] EPUB = zip(Zips.epub("""
            <nav epub:type='toc'><ol><li>Summer</li></ol></nav><h1>The Mill<a id='top'/></h1>
            <p>Ren&eacute;e Holm hired Anders Lind<a epub:type='noteref' href='#n'>1</a>, and she paid \
            <span epub:type='pagebreak'>12</span>him for the main&shy;tenance.</p>
            <aside epub:type='footnote' id='n'><p>Ivo Brandt kept the books.</p></aside><p>The wheel is oak.</p>
            <table><tr><th>Month</th><th>Sacks</th></tr><tr><td>March</td><td>410</td></tr></table>""", "<h2>Summer</h2><p>The pond was dredged.</p>"));

    private static String styled(String style, String text) {
        return "<w:p><w:pPr><w:pStyle w:val='" + style + "'/></w:pPr>" + run(text) + "</w:p>";
    }

    private static String row(String left, String right) {
        return "<w:tr><w:tc>" + paragraph(left) + "</w:tc><w:tc>" + paragraph(right) + "</w:tc></w:tr>";
    }

    private static void assertIsTheReport(byte[] file, Format format) {
        Read read = Read.of("unnamed", file);
        assertThat(read.format()).isEqualTo(format);
        assertThat(read.blocks()).isEqualTo(REPORT);
        assertThat(read.prose().title()).contains("The Mill");
        assertThat(read.prose().page(0)).isEmpty();
        assertThat(read.warnings()).isEmpty();
    }

    @Test
    void readsWhatWordShows() {
        assertIsTheReport(DOCX, Format.DOCX);
    }

    @Test
    void readsWhatLibreOfficeShows() {
        assertIsTheReport(ODT, Format.ODT);
    }

    @Test
    void readsABookInTheOrderOfItsSpine() {
        assertIsTheReport(EPUB, Format.EPUB);
    }

    @Test
    void readsAChapterOnceThoughTheSpineListsItsSections() {
        Map<String, String> book = Zips.epub("<p>Lea left.</p>", "");
        book.compute("book/content.opf", (name, list) -> list.replace("1.xhtml", "0.xhtml#end"));
        assertThat(Read.of("a.epub", zip(book)).blocks()).containsExactly("Lea left.");
    }

    @Test
    void warnsOfAPartThatWordHasNotConverted() {
        assertThat(Read.of("a.docx", zip(Zips.docx("<w:altChunk/>"))).warnings())
                .singleElement()
                .asString()
                .contains("is not read");
    }

    @Test
    void readsThemInAFolder(@TempDir Path folder) throws IOException {
        ByteArrayOutputStream gzip = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(gzip)) {
            out.write(EPUB);
        }
        Files.write(folder.resolve("a.DOCX"), DOCX);
        Files.write(folder.resolve("b.docx"), ODT);
        Files.write(folder.resolve("c.epub.gz"), gzip.toByteArray());
        Files.write(folder.resolve("d.txt"), "Lea left.".getBytes(UTF_8));
        Files.write(folder.resolve("~$a.docx"), new byte[162]);
        assertThat(Corpus.of(folder).withPlainTexts().entries())
                .extracting(entry -> entry.document().id() + " " + entry.format())
                .containsExactly("a DOCX", "b ODT", "c EPUB", "d TEXT");
        List<String> warnings = new ArrayList<>();
        assertThat(Corpus.of(folder)
                        .withFormat(Format.EPUB)
                        .withWarnings(warnings::add)
                        .entries())
                .extracting(Entry::format)
                .containsExactly(Format.EPUB);
        assertThat(warnings).hasSize(3).allMatch(warning -> warning.startsWith("skipped"));
    }
}
