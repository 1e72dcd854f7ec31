package org.arpent.format.webanno;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.arpent.document.Annotated;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.align.OffsetRange;
import org.arpent.format.align.Retokeniser;
import org.arpent.format.source.DocumentBuilder;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.format.tool.MentionGraph;
import org.arpent.format.tool.RelationLabels;
import org.arpent.support.io.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * Reads the header, the text and the tokens of a WebAnno TSV file, and takes its mentions from the layer that holds
 * coreference. Offsets count UTF-16 units, as Java's do.
 */
public final class WebAnnoReader implements DocumentReader {
    private static final String FORMAT = "#FORMAT=WebAnno";
    private static final String TEXT = "#Text=";
    private static final Pattern VERSION = Pattern.compile(FORMAT + " TSV 3(\\.\\d++)?\\s*+");
    private static final Pattern ID = Pattern.compile("\\d++-\\d++(\\.\\d++)?");
    private static final Pattern OFFSETS = Pattern.compile("(\\d{1,9})-(\\d{1,9})");
    private static final int FIXED_COLUMNS = 3;

    private final Source source;
    private final RelationLabels labels;
    private final List<AnnotationLayer> layers = new ArrayList<>();
    private final List<Unit> rows = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private final List<Sentence> sentences = new ArrayList<>();

    /** The {@code #Text} lines of a sentence whose first token is still to come. */
    private final List<String> pending = new ArrayList<>();

    private final List<Word> words = new ArrayList<>();
    private boolean startsParagraph;
    private int columns;
    private boolean done;

    public WebAnnoReader(Source source, RelationLabels labels) {
        this.source = source;
        this.labels = labels;
    }

    /** Whether a file begins as one of WebAnno's. */
    public static boolean begins(String head) {
        return head.stripLeading().startsWith(FORMAT);
    }

    /** What stands for so many characters between two sentences, of which the format records only the number. */
    static String gap(int length) {
        return length < 2 ? " ".repeat(length) : DocumentBuilder.PARAGRAPH_BREAK + " ".repeat(length - 2);
    }

    @Override
    public @Nullable ParsedDocument next() {
        if (done) {
            return null;
        }
        done = true;
        readLines();
        MentionGraph graph = new MentionGraph(source, text.toString());
        Optional<LayerMentions> mentions = layers.stream()
                .filter(AnnotationLayer::mayHoldMentions)
                .map(layer -> new LayerMentions(layer, layers, rows, labels, source))
                .max(Comparator.comparingInt(LayerMentions::rank));
        mentions.ifPresent(chosen -> chosen.addTo(graph));
        for (AnnotationLayer layer : layers) {
            boolean read = mentions.map(LayerMentions::layer)
                    .filter(chosen -> chosen.equals(layer) || layer.joins(chosen))
                    .isPresent();
            if (!read && rows.stream().anyMatch(row -> !layer.values(row, 0).isEmpty())) {
                graph.skip("the layer " + Excerpt.bare(layer.shortName()), layer.line());
            }
        }
        Annotated annotated = graph.finish(source.nextId(), Map.of(), 1);
        return new ParsedDocument(
                Retokeniser.onto(annotated, annotated.document().withSentences(sentences)), source.name, 1, false);
    }

    private void readLines() {
        String line = source.next();
        while (line != null && line.isBlank()) {
            line = source.next();
        }
        if (line == null || !VERSION.matcher(line.stripLeading()).matches()) {
            throw source.error(
                    Math.max(1, source.line()),
                    "expected '" + FORMAT + " TSV 3.x'; export the document in that version");
        }
        for (line = source.next(); line != null; line = source.next()) {
            if (line.startsWith(TEXT)) {
                endSentence();
                pending.add(BackslashEscapes.undo(line.substring(TEXT.length())));
                source.checkWords(pending.size(), source.line());
            } else if (line.startsWith(FORMAT)) {
                throw source.error(source.line(), "a second document begins here, and a WebAnno file holds one");
            } else if (line.startsWith("#")) {
                AnnotationLayer.declared(line, columns, source.line()).ifPresent(this::declare);
            } else if (!line.isBlank()) {
                readRow(line.split("\t", -1));
            }
        }
        endSentence();
        if (!pending.isEmpty()) {
            throw source.error(source.line(), "the last sentence has no tokens; the file may be cut short");
        }
    }

    private void declare(AnnotationLayer layer) {
        if (!rows.isEmpty()) {
            throw source.error(layer.line(), "a layer is declared after the first sentence");
        }
        layers.add(layer);
        columns += layer.features().size();
    }

    private void readRow(String[] cells) {
        if (cells.length < FIXED_COLUMNS + columns) {
            throw source.error(
                    source.line(),
                    "the header declares " + (FIXED_COLUMNS + columns) + " columns between tabs, and this line has "
                            + cells.length);
        }
        Matcher offsets = OFFSETS.matcher(cells[1]);
        if (!ID.matcher(cells[0]).matches() || !offsets.matches()) {
            throw source.error(
                    source.line(),
                    "expected a token's number and offsets, as in 1-2 and 4-8, but found " + Excerpt.of(cells[0])
                            + " and " + Excerpt.of(cells[1]));
        }
        OffsetRange range = new OffsetRange(Integer.parseInt(offsets.group(1)), Integer.parseInt(offsets.group(2)));
        if (!pending.isEmpty()) {
            beginSentence(range.start());
        }
        String form = form(range, cells[2]);
        if (cells[0].indexOf('.') < 0 && !range.trimmed(text).isEmpty()) {
            if (!words.isEmpty() && range.start() < words.get(words.size() - 1).end()) {
                throw source.error(source.line(), "this token begins before the one above it ends");
            }
            words.add(Word.of(form, range.start(), range.end()));
        }
        List<String> values = Stream.of(cells)
                .skip(FIXED_COLUMNS)
                .limit(columns)
                .map(String::strip)
                .toList();
        rows.add(new Unit(cells[0], range, values, source.line()));
        source.checkWords(rows.size(), source.line());
    }

    /** The text at a token's offsets, which must be the token. Tools differ in whether they escape it. */
    private String form(OffsetRange range, String cell) {
        boolean inside = range.start() <= range.end() && range.end() <= text.length();
        String found = inside ? text.substring(range.start(), range.end()) : "";
        if (!inside || !(found.equals(cell) || found.equals(BackslashEscapes.undo(cell)))) {
            throw source.error(
                    source.line(),
                    "the token is " + Excerpt.of(cell) + ", but "
                            + (inside
                                    ? "the #Text lines have " + Excerpt.of(found) + " at its offsets"
                                    : "its offsets lie outside the #Text lines above it")
                            + "; offsets count UTF-16 units");
        }
        return found;
    }

    private void beginSentence(int start) {
        if (start < text.length()) {
            throw source.error(
                    source.line(),
                    "this sentence begins at offset " + start + ", but the one before it ends at " + text.length());
        }
        String sentence = String.join("\n", pending).strip();
        source.checkCharacters((long) start + sentence.length(), source.line());
        startsParagraph = !text.isEmpty() && start - text.length() > 1;
        text.append(text.isEmpty() ? " ".repeat(start) : gap(start - text.length()))
                .append(sentence);
        pending.clear();
    }

    private void endSentence() {
        if (!words.isEmpty()) {
            sentences.add(Sentence.of(words, List.of(), "", startsParagraph));
            words.clear();
        }
    }
}
