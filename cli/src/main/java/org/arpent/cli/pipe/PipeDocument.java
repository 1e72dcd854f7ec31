package org.arpent.cli.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;

/**
 * The body of a request.
 *
 * @param kind {@code T} for a text, {@code J} for JSON, {@code F} for a path or {@code B} for a file's bytes
 * @param position its place in a stream, counted from 0, which is the id of a text; or -1 if it came alone
 */
record PipeDocument(char kind, int position, byte[] body) {
    private static final JSON READER = JSON.builder(new JsonFactoryBuilder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .build();

    String text() {
        return new String(body, UTF_8);
    }

    /** The fields of a JSON object whose values are strings. */
    static Map<String, String> strings(byte[] json) {
        try {
            return READER.mapOfFrom(String.class, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
