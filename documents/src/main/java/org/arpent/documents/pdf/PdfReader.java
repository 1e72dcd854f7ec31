package org.arpent.documents.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.arpent.format.extract.PackedFile;
import org.arpent.format.prose.ExtractedText;

/** Reads the prose of a PDF from the positions and sizes of its glyphs. */
public final class PdfReader {
    /** A scanned page may bear this much text: a stamp or a number. */
    private static final int STAMP = 80;

    /** The shares of unnamed glyphs at which words are spoilt, and at which nothing can be read. */
    private static final double SOME_UNKNOWN = 0.002;

    private static final double MOST_UNKNOWN = 0.25;

    private static final int TAIL = 1 << 16;
    private static final int LISTED_PAGES = 10;

    private PdfReader() {}

    public static ExtractedText read(PackedFile file) throws IOException {
        requireEnd(file);
        NoSystemFonts.begin();
        try (RandomAccessRead source = new RandomAccessReadBufferedFile(file.path())) {
            GuardedParser parser = new GuardedParser(source, file);
            try (PDDocument pdf = parser.parse()) {
                String title =
                        Objects.requireNonNullElse(pdf.getDocumentInformation().getTitle(), "");
                return laidOut(pages(pdf, new PageReader(file, parser), file), title, file);
            }
        } catch (InvalidPasswordException e) {
            throw file.encrypted();
        } finally {
            NoSystemFonts.end();
        }
    }

    private static List<Page> pages(PDDocument pdf, PageReader reader, PackedFile file) throws IOException {
        List<Page> pages = new ArrayList<>();
        for (PDPage drawn : pdf.getPages()) {
            Page page = Margins.withoutLineNumbers(reader.read(drawn, pages.size() + 1));
            pages.add(page.withLines(PrintedLines.joined(page.lines())));
        }
        if (pages.size() < pdf.getNumberOfPages() || pages.isEmpty()) {
            throw file.damaged("pages are missing");
        }
        if (reader.unknownShare() > MOST_UNKNOWN) {
            throw file.error("this is a PDF whose fonts do not say which letters they draw; run OCR on it first");
        }
        if (reader.unknownShare() > SOME_UNKNOWN) {
            file.warn("some of its fonts do not say which characters they draw; those are read as U+FFFD");
        }
        return pages;
    }

    private static ExtractedText laidOut(List<Page> drawn, String title, PackedFile file) {
        Typography type = Typography.of(drawn);
        List<Page> pages = Margins.cleared(drawn, type);
        requireText(pages, file);
        List<PrintedPassage> passages = new ArrayList<>();
        Set<String> stamps = new HashSet<>();
        for (Page page : pages) {
            passages.addAll(PageLayout.passages(page, type));
            // What runs sideways breaks no sentence, and is read once however many pages repeat it.
            List<PrintedLine> sideways = page.sideways().stream()
                    .filter(line -> stamps.add(line.text()))
                    .toList();
            Paragraph.of(sideways, type)
                    .forEach(aside ->
                            passages.add(new PrintedPassage(PrintedPassage.Kind.NOTE, page.number(), List.of(aside))));
        }
        ExtractedText text = new ExtractedText();
        Titles.of(title, passages).ifPresent(text::title);
        PassageWriter.write(passages, type, text);
        return text;
    }

    private static void requireText(List<Page> pages, PackedFile file) {
        List<Page> scanned = pages.stream()
                .filter(page -> page.pictured() && page.characters() < STAMP)
                .toList();
        if (pages.stream().allMatch(page -> page.characters() < (page.pictured() ? STAMP : 1))) {
            throw file.error("this seems to be a scanned PDF, since its pages hold no text; run OCR on it first");
        }
        if (!scanned.isEmpty()) {
            String numbers = scanned.stream()
                    .limit(LISTED_PAGES)
                    .map(page -> String.valueOf(page.number()))
                    .collect(Collectors.joining(", ", "", scanned.size() > LISTED_PAGES ? " and others" : ""));
            file.warn("these pages are pictures, and any words in them are not read: " + numbers
                    + "; if they are scanned, run OCR on it first");
        }
    }

    /** PDFBox would give the first pages of a file that is cut short, as if they were all. */
    private static void requireEnd(PackedFile file) throws IOException {
        try (InputStream in = Files.newInputStream(file.path())) {
            in.skipNBytes(Math.max(0, Files.size(file.path()) - TAIL));
            String tail = new String(in.readAllBytes(), ISO_8859_1);
            int end = Math.max(tail.lastIndexOf("%%EOF"), tail.lastIndexOf("startxref"));
            if (end < 0 || tail.indexOf(" obj", end) >= 0) {
                throw file.damaged("it is cut short; save or download it again");
            }
        }
    }
}
