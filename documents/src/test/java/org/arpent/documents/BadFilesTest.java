package org.arpent.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arpent.documents.Zips.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.arpent.format.Format;
import org.arpent.format.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pom gives these tests a heap of 256 MB. */
class BadFilesTest {
    private static final String SENTENCE = "Greta Holm has run the mill since the flood.";
    private static final Pdf PDF = new Pdf().lines(72, 100, SENTENCE);

    private static void assertRefused(String name, byte[] file, String... words) {
        assertThatThrownBy(() -> Read.of(name, file))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(name + ": ")
                .hasMessageContainingAll(words);
    }

    /** Each format with one sentence, under the name of the part that holds it. */
    private static Map<String, Map<String, String>> zips(String text) {
        return Map.of(
                "word/document.xml", Zips.docx(Zips.paragraph(text)),
                "content.xml", Zips.odt("<text:p>" + text + "</text:p>"),
                "text/part 0.xhtml", Zips.epub("<p>" + text + "</p>"));
    }

    private static byte[] locked(String password) {
        return PDF.bytes(pdf -> {
            try {
                pdf.protect(new StandardProtectionPolicy("owner", password, new AccessPermission()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Test
    void refusesAScan() {
        assertRefused("a.pdf", new Pdf().picture().page().picture().bytes(), "scanned", "OCR");
        assertRefused(
                "a.pdf", new Pdf().picture().lines(72, 300, "Received 3 May").bytes(), "scanned");
    }

    @Test
    void refusesWhatNeedsAPassword() {
        assertRefused("a.pdf", locked("secret"), "a PDF that is encrypted");
        assertThat(Read.of("a.pdf", locked("")).document().text()).isEqualTo(SENTENCE);
        assertRefused("a.docx", "\u00d0\u00cf\u0011\u00e0".getBytes(ISO_8859_1), "encrypted");
        Map<String, String> odt = Zips.odt("");
        odt.put("META-INF/manifest.xml", "<manifest:encryption-data/>");
        assertRefused("a.odt", zip(odt), "encrypted");
        Map<String, String> epub = Zips.epub("noise");
        epub.put(
                "META-INF/encryption.xml", "<encryption><enc:CipherReference URI='text/part%200.xhtml'/></encryption>");
        assertRefused("a.epub", zip(epub), "encrypted");
    }

    @Test
    void refusesAFileThatIsCutShortOrAltered() {
        byte[] pdf = PDF.bytes();
        assertRefused("a.pdf", Arrays.copyOf(pdf, pdf.length * 3 / 4), "a PDF that is damaged", "cut short");
        pdf[Pdf.indexOf(pdf, "endstream") - 20] ^= 1;
        assertRefused("a.pdf", pdf, "damaged", "page 1");
        assertRefused("a.pdf", "%PDF-1.7\n%%EOF".getBytes(UTF_8), "damaged");
        zips(SENTENCE).forEach((part, parts) -> {
            byte[] file = zip(parts);
            assertRefused("a", Arrays.copyOf(file, file.length - 30), "damaged", "cut short");
            file[Pdf.indexOf(file, part) + part.length() + 60] ^= 1;
            assertRefused("a", file, "damaged");
        });
        assertRefused("a.docx", zip(Zips.docx("<w:p>")), "damaged");
        assertRefused("a.docx", zip(Zips.docx("<w:p>".repeat(50_000) + "</w:p>".repeat(50_000))), "damaged");
    }

    @Test
    void saysWhatAMisnamedFileIs() {
        assertRefused("a.pdf", "<html>Not found</html>".getBytes(UTF_8), "not a PDF");
        assertRefused("a.docx", "{\\rtf1".getBytes(UTF_8), "an RTF document");
        assertRefused("a.docx", zip(Map.of("xl/workbook.xml", "")), "not a Word document");
        assertThatThrownBy(Corpus.of(new ByteArrayInputStream(PDF.bytes()), "a").withFormat(Format.DOCX)::entries)
                .hasMessage("a: this seems to be a PDF, not a Word document");
    }

    @Test
    void refusesWhatExpandsHugely() {
        zips(SENTENCE).forEach((part, parts) -> assertRefused("a", zip(parts, part, 12), "expands to more than 200"));
        assertRefused(
                "a.pdf",
                PDF.bytes(pdf -> pdf.getPage(0).setContents(Pdf.stream(pdf, " ".repeat(1 << 20), 12))),
                "expands to more than 200");
    }

    @Test
    void refusesWhatIsSmallButWouldFillTheHeap() {
        assertRefused("a.epub", zip(Zips.epub("<b/>".repeat(1_000_000))), "expands");
        assertRefused("a.pdf", new Pdf().raw("q ".repeat(2_000_000)).bytes(), "damaged");
    }

    @Test
    void refusesAPageThatNeverEnds() {
        assertRefused("a.pdf", nestedForms(30, 30), "expands");
        assertRefused("a.pdf", nestedForms(30, 0), "draws itself");
    }

    /** Each form draws the next one twice, and the last draws the one of this number. One more form is empty. */
    private static byte[] nestedForms(int count, int afterLast) {
        return new Pdf().raw("/F0 Do").bytes(pdf -> {
            PDResources resources = pdf.getPage(0).getResources();
            for (int i = 0; i <= count; i++) {
                String drawn = "/F" + (i + 1 < count ? i + 1 : afterLast) + " Do ";
                PDFormXObject form = new PDFormXObject(Pdf.stream(pdf, i < count ? drawn : " ", 2));
                form.setBBox(PDRectangle.LETTER);
                resources.put(COSName.getPDFName("F" + i), form);
            }
        });
    }

    @Test
    void holdsToTheLimitOnCharacters() {
        for (byte[] file : List.of(PDF.bytes(), zip(Zips.docx(Zips.paragraph(SENTENCE))), zip(Zips.epub(SENTENCE)))) {
            assertThatThrownBy(Corpus.of(new ByteArrayInputStream(file), "a")
                            .withLimits(Limits.DEFAULT.withCharacters(20))::entries)
                    .hasMessageContaining("more than 20 characters");
        }
    }

    @Test
    void opensNoOtherFileOrAddress(@TempDir Path folder) throws IOException {
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(204, -1);
        });
        server.start();
        try {
            Path secret = Files.writeString(folder.resolve("secret.xhtml"), "<html><body>SECRET</body></html>");
            String address = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
            for (String target : List.of(secret.toUri().toString(), secret.toString(), address)) {
                assertOpensNothing(target);
            }
            assertThat(requests).hasValue(0);
        } finally {
            server.stop(0);
        }
    }

    private static void assertOpensNothing(String target) {
        String declaration = "<!DOCTYPE x SYSTEM '%1$s' [<!ENTITY e SYSTEM '%1$s'><!ENTITY %% p SYSTEM '%1$s'>%%p;]>";
        for (String text : List.of(SENTENCE, SENTENCE + "&e;")) {
            zips(text).forEach((part, parts) -> {
                parts.put(part, declaration.formatted(target) + parts.get(part));
                assertThat(outcome(zip(parts))).doesNotContain("SECRET").containsAnyOf(SENTENCE, "damaged");
            });
        }
        Map<String, String> epub = Zips.epub("");
        epub.compute("book/content.opf", (name, list) -> list.replace("../text/part%200.xhtml", target));
        assertThat(outcome(zip(epub))).contains("lacks its part");
        Map<String, String> docx = Zips.docx(Zips.paragraph(SENTENCE));
        docx.compute(
                "word/_rels/document.xml.rels",
                (name, list) -> list.replaceAll("Target='[^']*'", "Target='" + target + "' TargetMode='External'"));
        assertThat(outcome(zip(docx))).doesNotContain("SECRET");
        String mail = "From: a@example.org\nContent-Type: text/html\n\n<img src='%1$s'><iframe src='%1$s'></iframe>Hi.";
        assertThat(outcome(mail.formatted(target).getBytes(UTF_8))).isEqualTo("Hi.");
        byte[] pdf = PDF.bytes(document -> document.getPage(0)
                .getCOSObject()
                .getCOSStream(COSName.CONTENTS)
                .setString(COSName.F, target));
        assertThat(outcome(pdf)).isEqualTo(SENTENCE);
    }

    private static String outcome(byte[] file) {
        try {
            return Read.of("a", file).document().text();
        } catch (InputException e) {
            return e.getMessage();
        }
    }
}
