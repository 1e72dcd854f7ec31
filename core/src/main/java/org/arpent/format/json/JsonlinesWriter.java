package org.arpent.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.function.BiFunction;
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

    /** The spans must have no gaps, and count no empty nodes. */
    public static void write(Annotated annotated, Writer out) throws IOException {
        Document document = annotated.document();
        OtherFields.writeLine(
                out,
                document,
                JsonlinesLayout.FIELDS,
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
                Map.of());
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
