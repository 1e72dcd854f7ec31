package org.arpent.cli.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.arpent.cli.report.Json;
import org.arpent.cli.report.ScoreReport;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.AnswerKey;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.metric.Metrics;
import org.arpent.partition.Convention;

/** Scores the contents of a key and a response, which arrive as two strings of a JSON object. */
final class ScoreRoute {
    private static final String SHAPE =
            "send a JSON object whose \"key\" and \"response\" are strings, each with a file's content";
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private ScoreRoute() {}

    static Answer answer(Request request) {
        Options options = new Options(
                fields(request), "key", "response", "match", "singletons", "zeros", "convention", "per-document");
        List<Entry> key = corpus(options, "key");
        if (key.isEmpty()) {
            throw Refusal.bad("the key holds no documents");
        }
        boolean conllu = key.get(0).format() == Format.CONLLU;
        Settings official = conllu ? Settings.COREFUD : Settings.CONLL;
        Evaluation evaluation = Evaluation.of(official.with(
                        options.choice("match", Settings.Match.class).orElse(official.match()))
                .with(options.choice("singletons", Settings.Singletons.class).orElse(official.singletons()))
                .with(options.choice("zeros", Settings.Zeros.class).orElse(official.zeros()))
                .with(options.choice("convention", Convention.class).orElse(official.convention())));
        List<String> warnings = new ArrayList<>();
        AnswerKey.of(key, warnings::add)
                .pair(corpus(options, "response"))
                .forEach(pair -> evaluation.add(pair.key(), pair.response()));
        List<String> names = Stream.concat(evaluation.total().names().stream(), Stream.of(Metrics.CONLL.name()))
                .filter(name -> conllu || !Set.of("mor", "zero").contains(name))
                .toList();
        Json json = new ScoreReport(names).json(evaluation, options.flag("per-document"));
        return Answer.json((warnings.isEmpty() ? json : json.with("warnings", warnings)).line());
    }

    private static List<Entry> corpus(Options options, String name) {
        String content = options.text(name).orElseThrow(() -> Refusal.bad(SHAPE));
        List<Entry> entries = content.isBlank() ? List.of() : Request.documents(content, name);
        if (entries.stream()
                .map(Entry::document)
                .anyMatch(document ->
                        document.sentences().isEmpty() && !document.text().isBlank())) {
            throw Refusal.bad("the " + name + " must be the content of a CoNLL-U, CoNLL-2012 or jsonlines file");
        }
        return entries;
    }

    /** The object's fields, over the parameters of the URL. */
    private static Map<String, String> fields(Request request) {
        Map<String, String> fields = new HashMap<>(request.query());
        try (JsonParser parser = JSON.createParser(request.bytes())) {
            boolean flat = parser.nextToken() == JsonToken.START_OBJECT;
            while (flat && parser.nextToken() == JsonToken.FIELD_NAME) {
                flat = parser.nextToken().isScalarValue();
                if (parser.currentToken() != JsonToken.VALUE_NULL) {
                    fields.put(parser.currentName(), parser.getText());
                }
            }
            if (!flat || parser.nextToken() != null) {
                throw Refusal.bad(SHAPE);
            }
        } catch (IOException e) {
            throw Refusal.bad("this is not valid JSON; " + SHAPE);
        }
        return fields;
    }
}
