package org.arpent.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.arpent.document.Advice;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.format.conll2012.Conll2012Reader;
import org.arpent.format.conllu.ConlluReader;
import org.arpent.format.extract.Extraction;
import org.arpent.format.extract.FileType;
import org.arpent.format.json.JsonReader;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.FileBytes;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.format.text.TableReader;
import org.arpent.format.text.WholeFileReader;
import org.arpent.support.io.FileSignatures;
import org.arpent.support.io.NotText;
import org.jspecify.annotations.Nullable;

/**
 * The documents in some files, in any {@link Format}. A path may be a file, a gzip file, a folder (read at any depth,
 * in name order) or {@code -} for standard input. A corpus is immutable, and reads its files again at each call.
 *
 * <pre>{@code
 * List<Annotated> all = Corpus.read(Path.of("train"));
 *
 * Corpus.of(Path.of("large.jsonl.gz"))
 *         .withWarnings(System.err::println)
 *         .forEach(entry -> System.out.println(entry.document().id()));
 * }</pre>
 */
public final class Corpus {
    private final List<Input> inputs;
    private final @Nullable Format format;
    private final @Nullable Charset charset;
    private final Limits limits;
    private final boolean plainTexts;
    private final String textField;
    private final @Nullable Boolean inclusiveEnds;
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
            String textField,
            @Nullable Boolean inclusiveEnds,
            Consumer<String> warnings) {
        this.inputs = inputs;
        this.format = format;
        this.charset = charset;
        this.limits = limits;
        this.plainTexts = plainTexts;
        this.textField = textField;
        this.inclusiveEnds = inclusiveEnds;
        this.warnings = warnings;
    }

    /**
     * Reads all the documents at a path into memory.
     *
     * @param path a file, a folder or {@code -}
     * @return the documents with their chains, in order
     * @throws InputException if a file cannot be read or is not valid
     */
    public static List<Annotated> read(Path path) {
        return of(path).documents();
    }

    /**
     * Names the files of a corpus. Nothing is read yet.
     *
     * @param paths files, folders or {@code -}, in the order in which to read them
     * @return a corpus with the default settings
     */
    public static Corpus of(Path... paths) {
        return of(List.of(paths));
    }

    /**
     * Names the files of a corpus. Nothing is read yet.
     *
     * @param paths files, folders or {@code -}, in the order in which to read them
     * @return a corpus with the default settings
     */
    public static Corpus of(List<Path> paths) {
        return ofInputs(paths.stream()
                .<Input>map(path -> (settings, action, failures) -> settings.read(path, action, failures))
                .toList());
    }

    /**
     * Takes a corpus from a stream. It can be read only once, and the stream is left open.
     *
     * @param in the bytes of one file, which may be gzip
     * @param name stands for the file's name, in messages and as the id of a document that has none
     * @return a corpus with the default settings
     */
    public static Corpus of(InputStream in, String name) {
        return ofInputs(List.of((settings, action, failures) -> settings.read(in, name, null, action, failures)));
    }

    private static Corpus ofInputs(List<Input> inputs) {
        return new Corpus(inputs, null, null, Limits.DEFAULT, false, "text", null, warning -> {});
    }

    /**
     * Names the format, which is otherwise detected from each file's name and content.
     *
     * @param format the format of every file
     * @return a copy with this setting
     */
    public Corpus withFormat(Format format) {
        return new Corpus(
                inputs, format, charset, limits, plainTexts || format.isRaw(), textField, inclusiveEnds, warnings);
    }

    /**
     * Names the character encoding. Otherwise each file is read as UTF-8, UTF-16 or Windows-1252, by its content.
     *
     * @param charset the encoding of every file; bytes that are not valid in it are an error
     * @return a copy with this setting
     */
    public Corpus withEncoding(Charset charset) {
        return new Corpus(inputs, format, charset, limits, plainTexts, textField, inclusiveEnds, warnings);
    }

    /**
     * Names the column of a table, or the field of a JSON object, that holds the text.
     *
     * @param name the name; by default, {@code text}
     * @return a copy with this setting
     */
    public Corpus withTextField(String name) {
        return new Corpus(inputs, format, charset, limits, plainTexts, name, inclusiveEnds, warnings);
    }

    /**
     * Says how to read the clusters of another tool's JSON, where the file itself does not show it. Otherwise the custom of
     * its layout is assumed, with a warning.
     *
     * @param inclusive true if a mention's end is its last word or character, false if it is the one after that
     * @return a copy with this setting
     */
    public Corpus withInclusiveEnds(boolean inclusive) {
        return new Corpus(inputs, format, charset, limits, plainTexts, textField, inclusive, warnings);
    }

    /**
     * Sets how large a document may be.
     *
     * @param limits the limits; by default, {@link Limits#DEFAULT}
     * @return a copy with this setting
     */
    public Corpus withLimits(Limits limits) {
        return new Corpus(inputs, format, charset, limits, plainTexts, textField, inclusiveEnds, warnings);
    }

    /**
     * Also reads the raw texts in folders: plain text, Markdown, HTML, PDF and the like. Otherwise such a file is
     * read only when its own path is given.
     *
     * @return a copy with this setting
     */
    public Corpus withPlainTexts() {
        return new Corpus(inputs, format, charset, limits, true, textField, inclusiveEnds, warnings);
    }

    /**
     * Asks to be told of guessed encodings, skipped files and the like. By default nothing is said.
     *
     * @param warnings receives each warning as a sentence
     * @return a copy with this setting
     */
    public Corpus withWarnings(Consumer<String> warnings) {
        return new Corpus(inputs, format, charset, limits, plainTexts, textField, inclusiveEnds, warnings);
    }

    /**
     * Reads all the documents into memory.
     *
     * @return the documents with their chains, in order
     * @throws InputException if a file cannot be read or is not valid
     */
    public List<Annotated> documents() {
        return entries().stream().map(Entry::annotated).toList();
    }

    /**
     * Reads all the documents into memory, each with its file, line and format.
     *
     * @return the documents, in order
     * @throws InputException if a file cannot be read or is not valid
     */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        forEach(entries::add);
        return List.copyOf(entries);
    }

    /**
     * Reads the documents one at a time and keeps none, so the corpus may be of any size.
     *
     * @param action receives each document as soon as it is read
     * @throws InputException at the first file or document that is not valid
     */
    public void forEach(Consumer<Entry> action) {
        forEach(action, Corpus::fail);
    }

    /**
     * Reads the documents one at a time, and goes on after a bad one.
     *
     * @param action receives each document as soon as it is read
     * @param failures receives the fault of each bad document or file; it may throw, to stop reading
     */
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
            for (Path file : CorpusFolder.files(folder, plainTexts)) {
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
        Source source = null;
        Entry extracted = null;
        try {
            FileBytes bytes = new FileBytes(in, limits.expansion());
            Optional<FileType> found = FileType.of(name, bytes.peek(FileSignatures.HEAD));
            Optional<FileType> type = format == null ? found : format.fileType();
            if (type.isEmpty()) {
                source = new Source(bytes, name, charset, limits::get, warnings);
            } else if (stray == null || (plainTexts && found.equals(type))) {
                ParsedDocument document = Extraction.read(bytes, name, type.get(), limits::get, warnings);
                extracted = new Entry(document, Format.valueOf(type.get().name()));
            }
        } catch (IOException e) {
            failures.accept(InputException.of(name, e));
            return true;
        } catch (InputException e) {
            if (stray != null && e instanceof NotText) {
                warnings.accept("skipped " + e.getMessage());
                return false;
            }
            failures.accept(e);
            return true;
        }
        if (extracted != null) {
            action.accept(extracted);
        } else if (source != null && (stray == null || holdsDocuments(stray, source))) {
            readText(source, action, failures);
        } else {
            warnings.accept("skipped " + name + ", which does not look like part of the corpus");
            return false;
        }
        return true;
    }

    private boolean holdsDocuments(Path stray, Source source) {
        return format != null || CorpusFolder.holdsDocuments(stray, source.head(), plainTexts, textField);
    }

    private void readText(Source source, Consumer<Entry> action, Consumer<InputException> failures) {
        String name = source.name;
        Format chosen = format != null ? format : detect(source);
        Optional<String> foreign =
                format == null && chosen.isRaw() ? ForeignFormats.of(name, chosen, source.head()) : Optional.empty();
        if (foreign.isPresent()) {
            failures.accept(source.error(
                    1, foreign.get() + "; to read it as prose all the same, " + Advice.NAME_FORMAT.words()));
            return;
        }
        if (format == null && chosen == Format.TEXT && isNamedAsData(name)) {
            source.warn(
                    1,
                    "this does not begin as CoNLL or JSON, so it is read as plain text; " + Advice.NAME_FORMAT.words());
        }
        readDocuments(source, chosen, action, failures);
    }

    private static Format detect(Source source) {
        Format detected = FormatDetector.of(source.name, source.head());
        // An empty shard of a corpus holds no document, whereas an empty text is one.
        return detected == Format.TEXT
                        && isNamedAsData(source.name)
                        && source.head().isBlank()
                ? Format.JSON
                : detected;
    }

    private static boolean isNamedAsData(String name) {
        return CorpusFolder.isNamedAsCorpus(name) || name.endsWith(".json");
    }

    private void readDocuments(
            Source source, Format format, Consumer<Entry> action, Consumer<InputException> failures) {
        DocumentReader reader =
                switch (format) {
                    case TEXT, MARKDOWN, HTML, TEI, TRANSCRIPT, PLAY, SRT, VTT ->
                        new WholeFileReader(source, format.markup().orElseThrow());
                    case CSV -> new TableReader(source, textField);
                    case CONLLU -> new ConlluReader(source);
                    case CONLL2012 -> new Conll2012Reader(source);
                    case JSON, JSONLINES -> new JsonReader(source, textField, inclusiveEnds);
                    case PDF, DOCX, ODT, EPUB, EMAIL -> throw new IllegalStateException(format + " is no text");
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
