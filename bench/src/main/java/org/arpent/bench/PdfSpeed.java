package org.arpent.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.arpent.format.Corpus;

/** The CPU time of reading each PDF, against PDFBox's plain text. It prints a Markdown table. Arguments: PDF... */
public final class PdfSpeed {
    private static final int ROUNDS = 3;

    private PdfSpeed() {}

    public static void main(String[] args) throws IOException {
        System.out.println("| File | Pages | Seconds | Against PDFBox |");
        System.out.println("|---|---|---|---|");
        for (String name : args) {
            Path file = Path.of(name);
            double ours = Double.MAX_VALUE;
            double theirs = Double.MAX_VALUE;
            int pages = 0;
            for (int round = 0; round < ROUNDS; round++) {
                double start = seconds();
                Corpus.read(file);
                double middle = seconds();
                try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
                    pages = pdf.getNumberOfPages();
                    new PDFTextStripper().getText(pdf);
                }
                ours = Math.min(ours, middle - start);
                theirs = Math.min(theirs, seconds() - middle);
            }
            System.out.printf(
                    Locale.ROOT, "| %s | %d | %.2f | %.2f |%n", file.getFileName(), pages, ours, ours / theirs);
        }
    }

    private static double seconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
