package org.arpent.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.function.Function;
import org.arpent.cli.report.JsonObject;
import org.arpent.cli.report.ScoreReport;
import org.arpent.cli.task.FlagAdvice;
import org.arpent.cli.task.ScoringKey;
import org.arpent.evaluate.Evaluation;
import org.arpent.evaluate.Settings;
import org.arpent.format.Entry;
import org.arpent.format.Limits;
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

    static Response answer(Request request, Limits limits) {
        RequestOptions options = new RequestOptions(
                fields(request),
                "key",
                "response",
                "match",
                "singletons",
                "zeros",
                "convention",
                "ignore-words",
                "per-document");
        ScoringKey.Chosen chosen = new ScoringKey.Chosen(
                options.choice("match", Settings.Match.class).orElse(null),
                options.choice("singletons", Settings.Singletons.class).orElse(null),
                options.choice("zeros", Settings.Zeros.class).orElse(null),
                options.choice("convention", Convention.class).orElse(null),
                options.flag("ignore-words"));
        List<String> warnings = new ArrayList<>();
        Function<String, List<Entry>> documents = name -> Request.corpus(
                        options.text(name)
                                .orElseThrow(() -> HttpException.bad(SHAPE))
                                .getBytes(UTF_8),
                        name)
                .withLimits(limits)
                .withWarnings(warnings::add)
                .entries();
        ScoringKey key = new ScoringKey("key", documents.apply("key"), chosen, warnings::add);
        Evaluation evaluation = key.evaluate(key.pair(documents.apply("response")), List.of());
        JsonObject json =
                new ScoreReport(key.usual(evaluation.total().names())).json(evaluation, options.flag("per-document"));
        warnings.replaceAll(FlagAdvice::reword);
        return Response.json((warnings.isEmpty() ? json : json.with("warnings", warnings)).line());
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
                throw HttpException.bad(SHAPE);
            }
        } catch (IOException e) {
            throw HttpException.bad("this is not valid JSON; " + SHAPE);
        }
        return fields;
    }
}
