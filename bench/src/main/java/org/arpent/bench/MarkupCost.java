package org.arpent.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.arpent.Resolver;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.Corpus;
import org.arpent.format.Format;
import org.arpent.format.prose.Prose;
import org.arpent.rewrite.Rewriting;

/**
 * What markup costs. The same sentences of GUM dev are written in each format, resolved and rewritten, and timed in CPU
 * time. It prints a Markdown table. Arguments: DATA, and optionally how many sentences the small text has.
 */
public final class MarkupCost {
    private static final int GROWTH = 10;
    private static final int ROUNDS = 7;
    private static final int PARAGRAPH = 4;
    private static final List<Format> FORMATS =
            List.of(Format.TEXT, Format.MARKDOWN, Format.HTML, Format.TRANSCRIPT, Format.SRT, Format.VTT);

    private MarkupCost() {}

    public static void main(String[] args) {
        int size = args.length > 1 ? Integer.parseInt(args[1]) : 100;
        List<String> sentences = sentences(Corpus.read(Path.of(args[0], "en-gum/dev")), size);
        Resolver resolver = Resolver.bundled("en");
        // For each format, the least time of the small text, of the large one, and of finding the large one's prose.
        double[][] least = new double[FORMATS.size()][3];
        Arrays.stream(least).forEach(row -> Arrays.fill(row, Double.MAX_VALUE));
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < FORMATS.size(); i++) {
                Document small = document(FORMATS.get(i), sentences, size);
                Document large = document(FORMATS.get(i), sentences, GROWTH * size);
                least[i][0] = Math.min(least[i][0], seconds(() -> Rewriting.of(resolver.resolve(small))));
                least[i][1] = Math.min(least[i][1], seconds(() -> Rewriting.of(resolver.resolve(large))));
                least[i][2] = Math.min(least[i][2], seconds(() -> Prose.of(large)));
            }
        }
        System.out.println(
                "| Format | Seconds | Against plain text | One reading of the markup | Ten times the size |");
        System.out.println("|---|---|---|---|---|");
        for (int i = 0; i < FORMATS.size(); i++) {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f | %+.1f%% | %.1f%% | %.1f |%n",
                    FORMATS.get(i).name().toLowerCase(Locale.ROOT),
                    least[i][1],
                    100 * (least[i][1] / least[0][1] - 1),
                    100 * least[i][2] / least[i][1],
                    least[i][1] / least[i][0]);
        }
    }

    /** The first sentences that end in a stop and hold nothing that any format takes for markup. */
    private static List<String> sentences(List<Annotated> corpus, int count) {
        List<String> sentences = new ArrayList<>();
        for (Annotated annotated : corpus) {
            for (Sentence sentence : annotated.document().sentences()) {
                List<Word> words = sentence.words();
                int end = words.get(words.size() - 1).end();
                sentences.add(annotated.document().text().substring(words.get(0).start(), end));
            }
        }
        return sentences.stream()
                .filter(sentence -> sentence.matches("\\p{Lu}\\p{L}* [\\p{L}\\d ,;'’-]+\\."))
                .limit(count)
                .toList();
    }

    /** Goes through the sentences again and again, so that the large text is no harder than the small one. */
    private static Document document(Format format, List<String> sentences, int count) {
        StringBuilder text = new StringBuilder(format == Format.VTT ? "WEBVTT\n\n" : "");
        for (int i = 0; i < count; i++) {
            String[] parts = sentences.get(i % sentences.size()).split(" ", 2);
            boolean opens = i % PARAGRAPH == 0;
            String end = i % PARAGRAPH == PARAGRAPH - 1 ? "\n\n" : " ";
            String speaker = i / PARAGRAPH % 2 == 0 ? "Ana" : "Ben";
            String cue = (i + 1) + "\n00:00:01.000 --> 00:00:04.000\n";
            String pattern =
                    switch (format) {
                        case MARKDOWN -> (opens ? "- [%s](page.md) %s" : "**%s** %s") + end;
                        case HTML ->
                            (opens ? "<p class=\"body\"><a href=\"page.html\">%s</a> %s" : "<b>%s</b> %s") + end;
                        case TRANSCRIPT -> (opens ? "[00:01] " + speaker + ": " : "") + "%s %s" + end;
                        case SRT -> cue + (opens ? speaker + ": " : "") + "<i>%s</i> %s\n\n";
                        case VTT -> cue + "<v " + speaker + ">%s %s\n\n";
                        default -> "%s %s" + end;
                    };
            text.append(pattern.formatted(parts[0], parts[1]));
        }
        return format.document("", text.toString());
    }

    private static double seconds(Runnable work) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
    }
}
