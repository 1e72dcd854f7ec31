package org.arpent.format.json;

import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.arpent.document.Annotated;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.conll.DocumentPart;
import org.arpent.support.io.Json;

/** Writes the layout of the neural systems. */
public final class JsonlinesWriter {
    private JsonlinesWriter() {}

    /**
     * The spans must have no gaps, and count no empty nodes.
     *
     * @param resolved whether the chains are a new prediction, and not the input's own
     * @param losses is told of each field that is replaced
     */
    public static void write(Annotated annotated, boolean resolved, Writer out, Consumer<String> losses)
            throws IOException {
        Document document = annotated.document();
        Set<String> own = new HashSet<>(JsonlinesLayout.FIELDS);
        // A prediction that came with the input would be scored in place of a new one. That of a text counts
        // characters.
        if (resolved || document.attributes().containsKey(JsonLayout.FOREIGN_CLUSTERS)) {
            OtherFields.names(document).stream()
                    .filter(name -> Clusters.isPrediction(name) && OtherFields.isContainer(document, name))
                    .forEach(own::add);
        }
        OtherFields.replaced(document, own, Map.of()).forEach(losses);
        boolean quoted = OtherFields.names(document).contains(Clusters.STRINGS);
        own.add(Clusters.STRINGS);
        Map<String, Object> fields = Json.object(
                "doc_key", DocumentPart.of(document).map(DocumentPart::key).orElse(document.id()),
                "sentences", eachWord(document, (sentence, word) -> word.form()),
                "speakers",
                        eachWord(
                                document, (sentence, word) -> sentence.speaker().isEmpty() ? "-" : sentence.speaker()),
                "clusters", eachMention(annotated, span -> List.of(span.start(), span.end() - 1)));
        OtherFields.writeLine(
                out, document, own, fields, quoted ? Map.of(Clusters.STRINGS, quotes(annotated)) : Map.of());
    }

    private static List<List<String>> quotes(Annotated annotated) {
        List<String> forms = annotated.document().words().stream()
                .filter(word -> !word.empty())
                .map(Word::form)
                .toList();
        return eachMention(annotated, span -> String.join(" ", forms.subList(span.start(), span.end())));
    }

    private static <T> List<List<T>> eachMention(Annotated annotated, Function<Span, T> value) {
        return annotated.chains().stream()
                .map(chain ->
                        chain.mentions().stream().map(Markable::span).map(value).toList())
                .toList();
    }

    private static List<List<String>> eachWord(Document document, BiFunction<Sentence, Word, String> value) {
        return document.sentences().stream()
                .map(sentence -> sentence.words().stream()
                        .filter(word -> !word.empty())
                        .map(word -> value.apply(sentence, word))
                        .toList())
                .toList();
    }
}
