package org.arpent.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Sentence;
import org.arpent.document.Word;
import org.arpent.format.conll.DocumentPart;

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
        OtherFields.writeLine(
                out,
                document,
                own,
                json -> {
                    json.writeStringField(
                            "doc_key",
                            DocumentPart.of(document).map(DocumentPart::key).orElse(document.id()));
                    writeWords(json, "sentences", document, (sentence, word) -> word.form());
                    writeWords(
                            json,
                            "speakers",
                            document,
                            (sentence, word) -> sentence.speaker().isEmpty() ? "-" : sentence.speaker());
                    json.writeArrayFieldStart("clusters");
                    for (Chain chain : annotated.chains()) {
                        json.writeStartArray();
                        for (Markable mention : chain.mentions()) {
                            json.writeArray(
                                    new int[] {
                                        mention.span().start(), mention.span().end() - 1
                                    },
                                    0,
                                    2);
                        }
                        json.writeEndArray();
                    }
                    json.writeEndArray();
                },
                quoted ? Map.of(Clusters.STRINGS, quotes(annotated)) : Map.of());
    }

    private static List<List<String>> quotes(Annotated annotated) {
        List<String> forms = annotated.document().words().stream()
                .filter(word -> !word.empty())
                .map(Word::form)
                .toList();
        return annotated.chains().stream()
                .map(chain -> chain.mentions().stream()
                        .map(mention -> String.join(
                                " ",
                                forms.subList(
                                        mention.span().start(), mention.span().end())))
                        .toList())
                .toList();
    }

    private static void writeWords(
            JsonGenerator json, String field, Document document, BiFunction<Sentence, Word, String> value)
            throws IOException {
        json.writeArrayFieldStart(field);
        for (Sentence sentence : document.sentences()) {
            json.writeStartArray();
            for (Word word : sentence.words()) {
                if (!word.empty()) {
                    json.writeString(value.apply(sentence, word));
                }
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }
}
