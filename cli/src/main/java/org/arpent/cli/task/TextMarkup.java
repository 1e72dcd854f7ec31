package org.arpent.cli.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.arpent.document.Document;
import org.arpent.format.Corpus;
import org.arpent.format.Format;
import org.arpent.format.Limits;

/** Tells the markup of a text that came as a string, and so has no file name to go by. */
public final class TextMarkup {
    private TextMarkup() {}

    /** A raw text with the markup that it seems to have, unless it names its own. */
    public static Document mark(Document document, Limits limits) {
        if (!document.turns().isEmpty() || !document.sentences().isEmpty()) {
            return document;
        }
        Map<String, String> attributes =
                new LinkedHashMap<>(of(document.text(), limits).document("", "").attributes());
        attributes.putAll(document.attributes());
        return new Document(document.id(), document.text(), document.genre(), List.of(), List.of(), attributes);
    }

    /** As on standard input, except that a string is never JSON, CoNLL or a stored e-mail: offsets point into it. */
    public static Format of(String text, Limits limits) {
        // A page has tags, and a dialogue has several lines. Most short texts are spared the reading.
        if (text.indexOf('<') < 0 && text.lines().limit(2).count() < 2) {
            return Format.TEXT;
        }
        Corpus content = Corpus.of(new ByteArrayInputStream(text.getBytes(UTF_8)), "text")
                .withEncoding(UTF_8)
                .withLimits(limits);
        return detect(content, format -> format.isRaw() && !format.isExtracted());
    }

    /** The format that is detected in some content, if it can be read so and is one of those allowed; else plain text. */
    public static Format detect(Corpus content, Predicate<Format> allowed) {
        List<Format> found = new ArrayList<>();
        content.forEach(entry -> found.add(entry.format()), unreadable -> {});
        return found.stream().filter(allowed).findFirst().orElse(Format.TEXT);
    }
}
