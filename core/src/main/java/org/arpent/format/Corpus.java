package org.arpent.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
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
    private final Limits limits;
    private final boolean plainTexts;
    private final Consumer<String> warnings;

    /** A path or a stream. */
    @FunctionalInterface
    private interface Input {
        void read(Corpus settings, Consumer<Entry> action, Consumer<InputException> failures);
    }

    private Corpus(
            List<Input> inputs, @Nullable Format format, Limits limits, boolean plainTexts, Consumer<String> warnings) {
        this.inputs = inputs;
        this.format = format;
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
        return ofInputs(List.of((settings, action, failures) -> settings.read(in, name, action, failures)));
    }

    private static Corpus ofInputs(List<Input> inputs) {
        return new Corpus(inputs, null, Limits.DEFAULT, false, warning -> {});
    }

    /** Reads every file in this format, instead of detecting each one's. */
    public Corpus withFormat(Format format) {
        return new Corpus(inputs, format, limits, plainTexts || format == Format.TEXT, warnings);
    }

    /** By default, {@link Limits#DEFAULT}. */
    public Corpus withLimits(Limits limits) {
        return new Corpus(inputs, format, limits, plainTexts, warnings);
    }

    /** Also takes the plain texts in folders. Otherwise a plain text is read only when its own path is given. */
    public Corpus withPlainTexts() {
        return new Corpus(inputs, format, limits, true, warnings);
    }

    /** Tells of guessed encodings and skipped files, which otherwise pass in silence. */
    public Corpus withWarnings(Consumer<String> warnings) {
        return new Corpus(inputs, format, limits, plainTexts, warnings);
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
            read(System.in, "stdin", action, failures);
        } else if (Files.isDirectory(path)) {
            readFolder(path, action, failures);
        } else {
            readFile(path, false, action, failures);
        }
    }

    private void read(InputStream in, String name, Consumer<Entry> action, Consumer<InputException> failures) {
        Source source;
        try {
            source = open(in, name);
        } catch (InputException e) {
            failures.accept(e);
            return;
        }
        drain(reader(source), action, failures);
    }

    private void readFolder(Path folder, Consumer<Entry> action, Consumer<InputException> failures) {
        boolean found = false;
        try {
            for (Path file : Folder.files(folder)) {
                found |= readFile(file, !Folder.isNamedAsCorpus(file.toString()), action, failures);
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
            Source source;
            try {
                source = open(in, file.toString());
            } catch (InputException e) {
                if (mayBeStray && e instanceof TextDecoder.NotText) {
                    warnings.accept("skipped " + e.getMessage());
                    return false;
                }
                failures.accept(e);
                return true;
            }
            if (mayBeStray && format == null && !Folder.holdsDocuments(file, source.head(), plainTexts)) {
                warnings.accept("skipped " + file + ", which does not look like part of the corpus");
                return false;
            }
            drain(reader(source), action, failures);
        } catch (IOException e) {
            failures.accept(InputException.of(file.toString(), e));
        }
        return true;
    }

    private Source open(InputStream in, String name) {
        try {
            return new Source(in, name, limits, warnings);
        } catch (IOException e) {
            throw InputException.of(name, e);
        }
    }

    private DocumentReader reader(Source source) {
        Format chosen = format != null ? format : Detector.of(source.head());
        if (format == null
                && chosen == Format.TEXT
                && (Folder.isNamedAsCorpus(source.name) || source.name.endsWith(".json"))) {
            if (source.head().isBlank()) {
                // An empty shard of a corpus holds no document, whereas an empty text is one.
                return new JsonReader(source);
            }
            source.warn(
                    1, "this does not begin as CoNLL or JSON, so it is read as plain text; --from names its format");
        }
        return switch (chosen) {
            case TEXT -> new TextReader(source);
            case CONLLU -> new ConlluReader(source);
            case CONLL2012 -> new Conll2012Reader(source);
            case JSON, JSONLINES -> new JsonReader(source);
        };
    }

    private static void drain(DocumentReader reader, Consumer<Entry> action, Consumer<InputException> failures) {
        while (true) {
            Entry entry;
            try {
                entry = reader.next();
            } catch (InputException e) {
                failures.accept(e);
                continue;
            }
            if (entry == null) {
                return;
            }
            action.accept(entry);
        }
    }

    private static void fail(InputException failure) {
        throw failure;
    }
}
