package org.arpent.cli.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.arpent.Resolution;
import org.arpent.Resolver;
import org.arpent.cli.task.InputLayers;
import org.arpent.cli.task.LayerSource;
import org.arpent.cli.task.RequestOptions;
import org.arpent.cli.task.TextMarkup;
import org.arpent.document.Advice;
import org.arpent.document.Document;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.arpent.format.Limits;

/** Reads the documents of requests, under the options that say how. Thread-safe. */
final class PipeReader {
    private static final String NAME = "document";

    private final Optional<Format> format;
    private final Optional<Charset> encoding;
    private final UnaryOperator<Corpus> reading;
    private final Limits limits;
    private final InputLayers layers;
    private final boolean detectsMarkup;

    PipeReader(RequestOptions options) {
        format = options.choice("from", Format.class);
        encoding = options.encoding();
        reading = options.reading();
        layers = options.layers();
        detectsMarkup = options.flag("detect-markup");
        Limits usual = Limits.DEFAULT;
        limits = usual.withCharacters(limit(options, "max-characters", usual.characters()))
                .withWords(limit(options, "max-words", usual.words()))
                .withLine(limit(options, "max-line", usual.line()))
                .withNesting(limit(options, "max-nesting", usual.nesting()))
                .withExpansion(limit(options, "max-expansion", usual.expansion()));
    }

    Limits limits() {
        return limits;
    }

    private static int limit(RequestOptions options, String name, int usual) {
        return options.integer(name, 1, Integer.MAX_VALUE).orElse(usual);
    }

    Resolution resolve(Resolver resolver, PipeDocument request, Consumer<String> warnings) {
        if (request.kind() == 'T' && layers.mentions() == LayerSource.PREDICTED && isOneText()) {
            return resolver.resolve(document(request));
        }
        if (request.kind() == 'J'
                && format.filter(named -> named.isRaw() && named != Format.TEXT).isPresent()) {
            throw new IllegalArgumentException("markup= is for a text or a file; a dict has its own field \"markup\"");
        }
        Corpus corpus =
                switch (request.kind()) {
                    case 'F' -> file(request.text());
                    case 'B' -> asFile(Corpus.of(new ByteArrayInputStream(request.body()), id(request)));
                    default -> content(request.body(), NAME);
                };
        corpus = request.kind() == 'J'
                ? corpus.withFormat(Format.JSON)
                : format.map(corpus::withFormat).orElse(corpus);
        Entry entry = only(corpus.withPlainTexts().withWarnings(warnings));
        boolean unmarked = detectsMarkup && entry.format() == Format.JSON;
        return layers.resolve(resolver, entry, unmarked ? TextMarkup.mark(entry.document(), limits) : entry.document());
    }

    private boolean isOneText() {
        return format.map(named -> named.isRaw() && named != Format.CSV && !named.isExtracted())
                .orElse(true);
    }

    /** A string is not read as a file is, which would drop a byte-order mark and refuse what looks binary. */
    private Document document(PipeDocument request) {
        String text = request.text();
        if (text.length() > limits.characters()) {
            throw new IllegalArgumentException("the document has more than " + limits.characters()
                    + " characters, which is the limit; " + Advice.RAISE_CHARACTERS.words());
        }
        Format markup = format.orElseGet(() -> TextMarkup.of(text, limits));
        if (markup == Format.SRT || markup == Format.VTT) {
            // The reader refuses subtitles that have no cue, where the resolver would find no prose.
            content(request.body(), NAME).withFormat(markup).entries();
        }
        return markup.document(id(request), text);
    }

    private static String id(PipeDocument request) {
        return request.position() < 0 ? NAME : Integer.toString(request.position());
    }

    private static Entry only(Corpus corpus) {
        List<Entry> entries = new ArrayList<>();
        corpus.forEach(entry -> {
            if (!entries.isEmpty()) {
                throw new InputException(
                        entry.source(),
                        entry.line(),
                        "a second document begins here, and a call takes one; the arpent command reads whole corpora");
            }
            entries.add(entry);
        });
        return entries.stream().findFirst().orElseThrow(() -> new IllegalArgumentException("this holds no document"));
    }

    Corpus file(String path) {
        return asFile(Corpus.of(Path.of(path)));
    }

    private Corpus asFile(Corpus file) {
        Corpus corpus = configured(file);
        return encoding.map(corpus::withEncoding).orElse(corpus);
    }

    Corpus content(byte[] bytes, String name) {
        return configured(Corpus.of(new ByteArrayInputStream(bytes), name)).withEncoding(UTF_8);
    }

    private Corpus configured(Corpus corpus) {
        return reading.apply(corpus).withLimits(limits);
    }
}
