package org.arpent.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** Sets text on US Letter pages. Places are in points from the top left corner, and the body is 10 points on 12. */
final class Pdf {
    static final String ROMAN = "Times-Roman";
    static final String BOLD = "Times-Bold";
    static final String CODE = "Courier";

    private final List<StringBuilder> pages = new ArrayList<>(List.of(new StringBuilder()));

    Pdf page() {
        pages.add(new StringBuilder());
        return this;
    }

    /** Lines of the body, one below the other. */
    Pdf lines(int x, int y, String... lines) {
        for (int i = 0; i < lines.length; i++) {
            text(x, y + 12 * i, ROMAN, 10, lines[i]);
        }
        return this;
    }

    /** What stands between two carets is raised. */
    Pdf text(int x, int y, String font, int size, String text) {
        raw("BT " + x + " " + (792 - y) + " Td");
        String[] runs = text.split("\\^");
        for (int i = 0; i < runs.length; i++) {
            String escaped = runs[i].replace("(", "\\(").replace(")", "\\)");
            raw("/%s %d Tf %d Ts (%s) Tj".formatted(font, size - 3 * (i % 2), 3 * (i % 2), escaped));
        }
        return raw("0 Ts ET");
    }

    /** Instructions for the page, as they are. */
    Pdf raw(String instructions) {
        pages.get(pages.size() - 1).append(instructions).append('\n');
        return this;
    }

    /** Covers the page with an image of one pixel. */
    Pdf picture() {
        return raw("q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q");
    }

    byte[] bytes() {
        return bytes(pdf -> {});
    }

    byte[] bytes(Consumer<PDDocument> change) {
        try (PDDocument pdf = new PDDocument()) {
            for (StringBuilder instructions : pages) {
                PDPage page = new PDPage();
                page.setResources(fonts());
                page.setContents(stream(pdf, instructions.toString(), 1));
                pdf.addPage(page);
            }
            change.accept(pdf);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            pdf.save(out, CompressParameters.NO_COMPRESSION);
            return out.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static PDStream stream(PDDocument pdf, String content, int times) {
        PDStream stream = new PDStream(pdf);
        byte[] bytes = content.getBytes(Charset.forName("windows-1252"));
        try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
            for (int i = 0; i < times; i++) {
                out.write(bytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return stream;
    }

    static int indexOf(byte[] file, String text) {
        return new String(file, ISO_8859_1).indexOf(text);
    }

    /** Named and not embedded, so that making them asks for no font of this machine. */
    private static PDResources fonts() {
        COSDictionary fonts = new COSDictionary();
        for (String name : List.of(ROMAN, BOLD, CODE)) {
            COSDictionary font = new COSDictionary();
            font.setItem(COSName.TYPE, COSName.FONT);
            font.setItem(COSName.SUBTYPE, COSName.TYPE1);
            font.setName(COSName.BASE_FONT, name);
            font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
            fonts.setItem(name, font);
        }
        PDResources resources = new PDResources();
        resources.getCOSObject().setItem(COSName.FONT, fonts);
        return resources;
    }
}
