package org.arpent.cli.server;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Warnings as the value of a header: a JSON array of strings, in ASCII. */
final class WarningsHeader {
    static final String NAME = "Arpent-Warnings";

    /** Some proxies refuse an answer whose headers pass 4 KB together. */
    private static final int LONGEST = 3000;

    private static final JSON ASCII = JSON.builder(new JsonFactoryBuilder()
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .build())
            .build();

    private WarningsHeader() {}

    /** Empty if there are no warnings. Those that do not fit are counted in a last string. */
    static String value(Collection<String> warnings) {
        List<String> kept = new ArrayList<>();
        int length = 0;
        for (String warning : warnings) {
            String quoted = quoted(warning);
            length += quoted.length() + 1;
            if (length > LONGEST) {
                kept.add(quoted("and " + (warnings.size() - kept.size()) + " more"));
                break;
            }
            kept.add(quoted);
        }
        return kept.isEmpty() ? "" : "[" + String.join(",", kept) + "]";
    }

    private static String quoted(String text) {
        try {
            return ASCII.asString(text).replace("\u007f", "\\u007F");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
