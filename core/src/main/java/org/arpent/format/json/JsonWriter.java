package org.arpent.format.json;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.Entity;
import org.arpent.Mention;
import org.arpent.Resolution;
import org.arpent.document.Annotated;
import org.arpent.document.Chain;
import org.arpent.document.Document;
import org.arpent.document.Markable;
import org.arpent.document.Span;
import org.arpent.document.Word;
import org.arpent.format.align.OffsetRange;
import org.arpent.io.CodePoints;

/** Writes Arpent's own JSON: a line for each document, with offsets in code points. */
public final class JsonWriter {
    private static final Set<String> RESULT_FIELDS = Set.of("id", "language", "text", "turns", "entities", "warnings");

    private final JsonGenerator json;
    private final Document document;
    private final List<Word> words;
    private final CodePoints points;

    private JsonWriter(JsonGenerator json, Document document) {
        this.json = json;
        this.document = document;
        this.words = document.words();
        this.points = new CodePoints(document.text());
    }

    public static void write(Resolution resolution, Writer out) throws IOException {
        Document document = resolution.document();
        OtherFields.writeLine(out, document, RESULT_FIELDS, json -> new JsonWriter(json, document).result(resolution));
    }

    /** A corpus knows only where its mentions are, so the other fields are left out. */
    public static void write(Annotated annotated, Writer out) throws IOException {
        Document document = annotated.document();
        // Another tool's entities pass through only from a raw text, where the reader has seen that they are not ours.
        Set<String> own = document.sentences().isEmpty() ? Set.of("id", "text", "turns") : JsonLayout.FIELDS;
        OtherFields.writeLine(out, document, own, json -> new JsonWriter(json, document).corpus(annotated.chains()));
    }

    private void result(Resolution resolution) throws IOException {
        json.writeStringField("id", document.id());
        json.writeStringField("language", resolution.language());
        text();
        array("entities", resolution.entities(), this::entity);
        strings("warnings", resolution.warnings());
    }

    private void corpus(List<Chain> chains) throws IOException {
        json.writeStringField("id", document.id());
        text();
        arrayIfAny("entities", IntStream.range(0, chains.size()).boxed().toList(), index -> {
            List<Markable> mentions = chains.get(index).mentions();
            json.writeNumberField("id", index + 1);
            json.writeStringField("type", mentions.get(0).type());
            array("mentions", mentions, mention -> {
                OffsetRange stretch = OffsetRange.of(mention.span(), words);
                quote(stretch.start(), stretch.end());
                parts(mention.span());
            });
        });
    }

    private void entity(Entity entity) throws IOException {
        json.writeNumberField("id", entity.id());
        json.writeStringField("name", entity.name());
        json.writeStringField("type", entity.type());
        array("mentions", entity.mentions(), this::mention);
    }

    private void text() throws IOException {
        json.writeStringField("text", document.text());
        arrayIfAny("turns", document.dialogue(), turn -> {
            json.writeStringField("speaker", turn.speaker());
            bounds(turn.start(), turn.end());
        });
    }

    private void mention(Mention mention) throws IOException {
        quote(mention.start(), mention.end());
        parts(mention.span());
        json.writeNumberField("sentence", mention.sentence());
        json.writeStringField("kind", mention.kind().name().toLowerCase(Locale.ROOT));
        if (mention.antecedent().isPresent()) {
            json.writeNumberField("antecedent", mention.antecedent().getAsInt());
            confidence(mention.confidence());
        }
        arrayIfAny("alternatives", mention.alternatives(), alternative -> {
            quote(alternative.start(), alternative.end());
            confidence(alternative.confidence());
        });
    }

    private void parts(Span span) throws IOException {
        arrayIfAny("parts", span.gaps().isEmpty() ? List.<Span>of() : span.parts(), part -> {
            OffsetRange stretch = OffsetRange.of(part, words);
            bounds(stretch.start(), stretch.end());
        });
    }

    private void quote(int start, int end) throws IOException {
        bounds(start, end);
        json.writeStringField("text", document.text().substring(start, end));
    }

    private void bounds(int start, int end) throws IOException {
        json.writeNumberField("start", points.fromUnits(start));
        json.writeNumberField("end", points.fromUnits(end));
    }

    private void confidence(double probability) throws IOException {
        json.writeNumberField("confidence", Math.round(probability * 1000) / 1000.0);
    }

    private void strings(String field, List<String> values) throws IOException {
        if (!values.isEmpty()) {
            json.writeFieldName(field);
            json.writeArray(values.toArray(String[]::new), 0, values.size());
        }
    }

    private <T> void arrayIfAny(String field, List<T> values, Fields<T> fields) throws IOException {
        if (!values.isEmpty()) {
            array(field, values, fields);
        }
    }

    private <T> void array(String field, List<T> values, Fields<T> fields) throws IOException {
        json.writeArrayFieldStart(field);
        for (T value : values) {
            json.writeStartObject();
            fields.write(value);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    @FunctionalInterface
    private interface Fields<T> {
        void write(T value) throws IOException;
    }
}
