package org.arpent.cli.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.arpent.format.Corpus;
import org.arpent.format.Format;
import org.arpent.format.Limits;

/** Tells the markup of a text that came as a string, and so has no file name to go by. */
public final class TextMarkup {
    private TextMarkup() {}

    /** As on standard input, except that a string is never JSON, CoNLL or a stored e-mail: offsets point into it. */
    public static Format of(String text, Limits limits) {
        List<Format> found = new ArrayList<>();
        // A page has tags, and a dialogue has several lines. Most short texts are spared the reading.
        if (text.indexOf('<') >= 0 || text.lines().limit(2).count() > 1) {
            Corpus.of(new ByteArrayInputStream(text.getBytes(UTF_8)), "text")
                    .withEncoding(UTF_8)
                    .withLimits(limits)
                    .forEach(entry -> found.add(entry.format()), notText -> {});
        }
        return found.stream()
                .filter(format -> format.isRaw() && !format.isExtracted())
                .findFirst()
                .orElse(Format.TEXT);
    }
}
