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
import org.arpent.cli.task.FlagAdvice;
import org.arpent.cli.task.RequestOptions;
import org.arpent.cli.task.ScoreRequest;
import org.arpent.format.Corpus;
import org.arpent.format.Limits;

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
                "per-document",
                "text-field",
                "ends");
        Function<String, Corpus> corpus = name -> {
            String content = options.text(name).orElseThrow(() -> HttpException.bad(SHAPE));
            return options.reading()
                    .apply(Request.corpus(content.getBytes(UTF_8), name))
                    .withLimits(limits);
        };
        List<String> warnings = new ArrayList<>();
        JsonObject json = ScoreRequest.scores(options, corpus, warning -> warnings.add(FlagAdvice.reword(warning)));
        return Response.json((warnings.isEmpty() ? json : json.with("warnings", warnings)).line())
                .withWarnings(warnings);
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
