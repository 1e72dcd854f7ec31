package org.arpent.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.arpent.fuzz.Invariants.require;
import static org.arpent.fuzz.Invariants.requireEqual;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Markable;
import org.arpent.document.Word;
import org.arpent.format.Corpus;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Entry;
import org.arpent.format.Format;

/** Writes documents in each format, and checks that all comes back but what the writer warned of. */
final class RoundTrip {
    private static final List<Format> FORMATS = List.of(Format.CONLLU, Format.CONLL2012, Format.JSONLINES, Format.JSON);

    private RoundTrip() {}

    /**
     * @param unreadClusters whether some clusters fitted no reading of their list of words. They pass through as they
     *     are, and may fit the text that JSON adds, so a document without entities may come back with some
     */
    static void check(List<Annotated> documents, boolean unreadClusters) {
        for (Format format : FORMATS) {
            List<Annotated> held = documents.stream()
                    .filter(each -> format.canHold(each.document()))
                    // CoNLL-U leaves out a document without words, and says so.
                    .filter(each ->
                            format != Format.CONLLU || !each.document().words().isEmpty())
                    .toList();
            if (!held.isEmpty()) {
                check(held, format, unreadClusters);
            }
        }
    }

    private static void check(List<Annotated> documents, Format format, boolean unreadClusters) {
        List<String> warnings = new ArrayList<>();
        String written = write(documents, format, warnings);
        try {
            // Mentions of noise can end in punctuation often enough to pass for a file with exclusive ends.
            List<Entry> back = Corpus.of(new ByteArrayInputStream(written.getBytes(UTF_8)), "written.x")
                    .withInclusiveEnds(true)
                    .entries();
            requireEqual(documents.size(), back.size(), "the numbers of documents");
            boolean lossy = warnings.stream().anyMatch(warning -> warning.matches("(?s).*(twice|crossing|cut down).*"));
            for (int i = 0; i < back.size(); i++) {
                requireEqual(format, back.get(i).format(), "formats");
                Annotated original = documents.get(i);
                compareText(original, back.get(i).annotated(), format);
                if (!(unreadClusters
                        && format == Format.JSON
                        && original.chains().isEmpty())) {
                    compareEntities(original, back.get(i).annotated(), format, lossy);
                }
            }
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError("in reading back " + format + ":\n" + written, e);
        }
    }

    private static void compareText(Annotated original, Annotated back, Format format) {
        Invariants.check(back);
        if (format == Format.JSON) {
            requireEqual(original.document().text(), back.document().text(), "texts");
        } else {
            requireEqual(forms(original), forms(back), "words");
        }
    }

    private static void compareEntities(Annotated original, Annotated back, Format format, boolean lossy) {
        if (!lossy) {
            BitSet letters = letters(original);
            requireEqual(entities(original, format, letters), entities(back, format, letters), "entities");
        }
        require(back.chains().size() <= original.chains().size(), "entities were added", back.chains());
    }

    private static String write(List<Annotated> documents, Format format, List<String> warnings) {
        StringWriter out = new StringWriter();
        CorpusWriter writer = new CorpusWriter(format, out, warnings::add);
        try {
            for (Annotated document : documents) {
                writer.write(document);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    /** Columns hold no control code, and have a filler for a blank word. */
    private static List<String> forms(Annotated annotated) {
        return annotated.document().words().stream()
                .filter(word -> !word.empty())
                .map(word -> word.form().replaceAll("[\\p{Cc}\\p{Z}_-]", ""))
                .toList();
    }

    /** Where the words have letters and digits. */
    private static BitSet letters(Annotated annotated) {
        String text = annotated.document().text();
        BitSet letters = new BitSet();
        for (Word word : annotated.document().words()) {
            IntStream.range(word.start(), word.end())
                    .filter(at -> Character.isLetterOrDigit(text.charAt(at)))
                    .forEach(letters::set);
        }
        return letters;
    }

    /** The mentions of each entity as the format sees them: nodes, words or characters. */
    private static Set<Set<List<Integer>>> entities(Annotated annotated, Format format, BitSet letters) {
        List<Word> words = annotated.document().words();
        int[] rank = new int[words.size() + 1];
        for (int i = 0; i < words.size(); i++) {
            rank[i + 1] = rank[i] + (words.get(i).empty() ? 0 : 1);
        }
        Set<Set<List<Integer>>> entities = new HashSet<>();
        for (Chain chain : annotated.chains()) {
            Set<List<Integer>> mentions = new HashSet<>();
            for (Markable mention : chain.mentions()) {
                IntStream nodes = mention.span().positions();
                IntStream seen =
                        switch (format) {
                            case CONLLU -> nodes;
                            case JSON ->
                                nodes.mapToObj(words::get)
                                        .flatMapToInt(word -> IntStream.range(word.start(), word.end()))
                                        .filter(letters::get)
                                        .distinct();
                            default ->
                                nodes.filter(at -> !words.get(at).empty()).map(at -> rank[at]);
                        };
                mentions.add(seen.boxed().toList());
            }
            mentions.remove(List.of());
            entities.add(mentions);
        }
        entities.remove(Set.of());
        return entities;
    }
}
