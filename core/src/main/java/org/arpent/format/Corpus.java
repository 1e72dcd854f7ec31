package org.arpent.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.arpent.document.Advice;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.format.conll2012.Conll2012Reader;
import org.arpent.format.conllu.ConlluReader;
import org.arpent.format.json.JsonReader;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.format.text.PlainTextReader;
import org.arpent.io.TextDecoder;
import org.jspecify.annotations.Nullable;

/**
 * The documents in some files, in any {@link Format}. A path is a file, a gzip file, a folder (read at any depth, in
 * name order) or {@code -} for standard input. A corpus is immutable, and reads its files anew at each call. Bad input
 * throws {@link InputException}.
 */
public final class Corpus {
    private final List<Input> inputs;
    private final @Nullable Format format;
    private final @Nullable Charset charset;
    private final Limits limits;
    private final boolean plainTexts;
    private final Consumer<String> warnings;

    /** A path or a stream. */
    @FunctionalInterface
    private interface Input {
        void read(Corpus settings, Consumer<Entry> action, Consumer<InputException> failures);
    }

    private Corpus(
            List<Input> inputs,
            @Nullable Format format,
            @Nullable Charset charset,
            Limits limits,
            boolean plainTexts,
            Consumer<String> warnings) {
        this.inputs = inputs;
        this.format = format;
        this.charset = charset;
        this.limits = limits;
        this.plainTexts = plainTexts;
        this.warnings = warnings;
    }

    /** All the documents at a path. */
    public static List<Annotated> read(Path path) {
        return of(path).documents();
    }

    /** The documents at these paths, in order. Nothing is read yet. */
    public static Corpus of(Path... paths) {
        return of(List.of(paths));
    }

    /** The documents at these paths, in order. Nothing is read yet. */
    public static Corpus of(List<Path> paths) {
        return ofInputs(paths.stream()
                .<Input>map(path -> (settings, action, failures) -> settings.read(path, action, failures))
                .toList());
    }

    /** The documents in a stream, which can be read once and is left open. The name serves as a file's would. */
    public static Corpus of(InputStream in, String name) {
        return ofInputs(List.of((settings, action, failures) -> settings.read(in, name, null, action, failures)));
    }

    private static Corpus ofInputs(List<Input> inputs) {
        return new Corpus(inputs, null, null, Limits.DEFAULT, false, warning -> {});
    }

    /** Reads every file in this format, instead of detecting each one's. */
    public Corpus withFormat(Format format) {
        return new Corpus(inputs, format, charset, limits, plainTexts || format == Format.TEXT, warnings);
    }

    /** Reads every file in this encoding. */
    public Corpus withEncoding(Charset charset) {
        return new Corpus(inputs, format, charset, limits, plainTexts, warnings);
    }

    /** By default, {@link Limits#DEFAULT}. */
    public Corpus withLimits(Limits limits) {
        return new Corpus(inputs, format, charset, limits, plainTexts, warnings);
    }

    /** Also takes the plain texts in folders. Otherwise a plain text is read only when its own path is given. */
    public Corpus withPlainTexts() {
        return new Corpus(inputs, format, charset, limits, true, warnings);
    }

    /** Tells of guessed encodings and skipped files, which otherwise pass in silence. */
    public Corpus withWarnings(Consumer<String> warnings) {
        return new Corpus(inputs, format, charset, limits, plainTexts, warnings);
    }

    /** Reads all the documents into memory. */
    public List<Annotated> documents() {
        return entries().stream().map(Entry::annotated).toList();
    }

    /** Reads all the documents into memory, each with its file, line and format. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        forEach(entries::add);
        return List.copyOf(entries);
    }

    /** Hands over each document as soon as it is read, and keeps none. */
    public void forEach(Consumer<Entry> action) {
        forEach(action, Corpus::fail);
    }

    /** The same, but each bad document or file goes to {@code failures}, and reading goes on if that returns. */
    public void forEach(Consumer<Entry> action, Consumer<InputException> failures) {
        inputs.forEach(input -> input.read(this, action, failures));
    }

    private void read(Path path, Consumer<Entry> action, Consumer<InputException> failures) {
        if (path.toString().equals("-")) {
            read(System.in, "stdin", null, action, failures);
        } else if (Files.isDirectory(path)) {
            readFolder(path, action, failures);
        } else {
            readFile(path, false, action, failures);
        }
    }

    private void readFolder(Path folder, Consumer<Entry> action, Consumer<InputException> failures) {
        boolean found = false;
        try {
            for (Path file : CorpusFolder.files(folder)) {
                found |= readFile(file, !CorpusFolder.isNamedAsCorpus(file.toString()), action, failures);
            }
        } catch (IOException e) {
            failures.accept(InputException.of(folder.toString(), e));
            return;
        }
        if (!found) {
            String wanted = plainTexts ? "text, CoNLL or JSON" : "CoNLL or JSON";
            failures.accept(new InputException(folder.toString(), "this folder holds no " + wanted + " documents"));
        }
    }

    /** Returns false if the file was skipped as a stray one. */
    private boolean readFile(Path file, boolean mayBeStray, Consumer<Entry> action, Consumer<InputException> failures) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), mayBeStray ? file : null, action, failures);
        } catch (IOException e) {
            failures.accept(InputException.of(file.toString(), e));
            return true;
        }
    }

    /** {@code stray} is the stream's file if it was met in a folder, and is to be skipped unless it holds documents. */
    private boolean read(
            InputStream in,
            String name,
            @Nullable Path stray,
            Consumer<Entry> action,
            Consumer<InputException> failures) {
        Source source;
        try {
            source = new Source(in, name, charset, limits::get, warnings);
        } catch (IOException e) {
            failures.accept(InputException.of(name, e));
            return true;
        } catch (TextDecoder.NotText e) {
            if (stray == null) {
                failures.accept(e);
            } else {
                warnings.accept("skipped " + e.getMessage());
            }
            return stray == null;
        }
        if (stray != null && format == null && !CorpusFolder.holdsDocuments(stray, source.head(), plainTexts)) {
            warnings.accept("skipped " + name + ", which does not look like part of the corpus");
            return false;
        }
        readDocuments(source, format != null ? format : detect(source), action, failures);
        return true;
    }

    private static Format detect(Source source) {
        Format detected = FormatDetector.of(source.head());
        if (detected == Format.TEXT && (CorpusFolder.isNamedAsCorpus(source.name) || source.name.endsWith(".json"))) {
            if (source.head().isBlank()) {
                // An empty shard of a corpus holds no document, whereas an empty text is one.
                return Format.JSON;
            }
            source.warn(
                    1,
                    "this does not begin as CoNLL or JSON, so it is read as plain text; " + Advice.NAME_FORMAT.words());
        }
        return detected;
    }

    private static void readDocuments(
            Source source, Format format, Consumer<Entry> action, Consumer<InputException> failures) {
        DocumentReader reader =
                switch (format) {
                    case TEXT -> new PlainTextReader(source);
                    case CONLLU -> new ConlluReader(source);
                    case CONLL2012 -> new Conll2012Reader(source);
                    case JSON, JSONLINES -> new JsonReader(source);
                };
        Format usual = format == Format.JSONLINES ? Format.JSON : format;
        while (true) {
            ParsedDocument document;
            try {
                document = reader.next();
            } catch (InputException e) {
                failures.accept(e);
                continue;
            }
            if (document == null) {
                return;
            }
            action.accept(new Entry(document, document.jsonlines() ? Format.JSONLINES : usual));
        }
    }

    private static void fail(InputException failure) {
        throw failure;
    }
}
