package org.arpent.format.webanno;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Sentence;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.align.OffsetTokeniser;
import org.arpent.format.tool.WritableMentions;

/** Writes one document with its entities in the chain layer that every INCEpTION project has, called Coreference. */
public final class WebAnnoWriter {
    private static final String HEADER = """
            #FORMAT=WebAnno TSV 3.3
            #T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceType|referenceRelation

            """;

    /** A mention with its two cells, such as {@code person[1]} and {@code *->1-2}. */
    private record Element(int start, int end, String type, String link) {}

    private final StringBuilder out = new StringBuilder(HEADER);
    private final String text;
    private final Deque<Element> waiting = new ArrayDeque<>();
    private final List<Element> open = new ArrayList<>();

    private WebAnnoWriter(String text, List<WritableMentions.Mention> mentions) {
        this.text = text;
        Map<String, Integer> chains = new HashMap<>();
        Map<String, Integer> lengths = new HashMap<>();
        for (WritableMentions.Mention mention : mentions) {
            int chain = chains.computeIfAbsent(mention.entity(), id -> chains.size() + 1);
            String type = mention.type().isEmpty() ? "*" : BackslashEscapes.cell(mention.type());
            int place = lengths.merge(mention.entity(), 1, Integer::sum);
            waiting.add(
                    new Element(mention.start(), mention.end(), type + "[" + chain + "]", "*->" + chain + "-" + place));
        }
    }

    /** The content of the file. {@code losses} is told of what is left out. */
    public static String write(Annotated annotated, Consumer<String> losses) {
        String text = annotated.document().text();
        WebAnnoWriter writer = new WebAnnoWriter(text, WritableMentions.of(annotated, "webanno", false, losses));
        int number = 0;
        int end = 0;
        for (List<OffsetRange> tokens : sentences(annotated.document())) {
            String gap = text.substring(end, tokens.get(0).start());
            if (number > 0 && !gap.equals(WebAnnoReader.gap(gap.length()))) {
                losses.accept("webanno holds how many spaces and line ends stand between two sentences, but not which");
            }
            writer.sentence(++number, tokens);
            end = tokens.get(tokens.size() - 1).end();
        }
        return writer.out.toString();
    }

    /**
     * The tokens of each sentence. They may not overlap, so a contraction such as "du" is one. The format holds no text
     * outside its sentences, so whatever is not a word, such as a footnote's mark, becomes a token too.
     */
    private static List<List<OffsetRange>> sentences(Document document) {
        String text = document.text();
        BitSet cuts = new BitSet();
        BitSet inWord = new BitSet();
        BitSet sentenceStarts = new BitSet();
        for (Sentence sentence : document.sentences()) {
            List<OffsetRange> words = sentence.words().stream()
                    .map(word -> new OffsetRange(word.start(), word.end()).trimmed(text))
                    .filter(word -> !word.isEmpty())
                    .toList();
            for (OffsetRange word : words) {
                cuts.set(word.start());
                cuts.set(word.end());
                inWord.set(word.start(), word.end());
            }
            words.stream().findFirst().ifPresent(first -> sentenceStarts.set(first.start()));
        }
        List<List<OffsetRange>> sentences = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            int start = at++;
            if (OffsetTokeniser.isSpace(text.charAt(start))) {
                continue;
            }
            while (at < text.length()
                    && !cuts.get(at)
                    && (!OffsetTokeniser.isSpace(text.charAt(at)) || (inWord.get(at) && text.charAt(at) >= ' '))) {
                at++;
            }
            if (sentences.isEmpty() || sentenceStarts.get(start)) {
                sentences.add(new ArrayList<>());
            }
            sentences.get(sentences.size() - 1).add(new OffsetRange(start, at).trimmed(text));
        }
        return sentences;
    }

    private void sentence(int number, List<OffsetRange> tokens) {
        out.append('\n');
        for (String line : text.substring(
                        tokens.get(0).start(), tokens.get(tokens.size() - 1).end())
                .split("\n", -1)) {
            out.append("#Text=").append(BackslashEscapes.text(line)).append('\n');
        }
        for (int i = 0; i < tokens.size(); i++) {
            OffsetRange token = tokens.get(i);
            open.removeIf(element -> element.end() <= token.start());
            while (!waiting.isEmpty() && waiting.element().start() < token.end()) {
                open.add(waiting.remove());
            }
            out.append(String.join(
                    "\t",
                    number + "-" + (i + 1),
                    token.start() + "-" + token.end(),
                    BackslashEscapes.cell(text.substring(token.start(), token.end())),
                    stacked(Element::type),
                    stacked(Element::link),
                    "\n"));
        }
    }

    private String stacked(Function<Element, String> cell) {
        return open.isEmpty() ? "_" : open.stream().map(cell).collect(Collectors.joining("|"));
    }
}
