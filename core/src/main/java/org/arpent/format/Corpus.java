package org.arpent.format;

import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.format.tool.RelationLabels;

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
    private final CorpusReader reader;

    /** A path or a stream. */
    @FunctionalInterface
    private interface Input {
        void read(CorpusReader reader, Consumer<Entry> action, Consumer<InputException> failures);
    }

    private Corpus(List<Input> inputs, CorpusReader reader) {
        this.inputs = inputs;
        this.reader = reader;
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
                .<Input>map(path -> (reader, action, failures) -> reader.read(path, action, failures))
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
        return ofInputs(List.of((reader, action, failures) -> reader.read(in, name, action, failures)));
    }

    private static Corpus ofInputs(List<Input> inputs) {
        return new Corpus(inputs, new CorpusReader());
    }

    private Corpus with(Consumer<CorpusReader> change) {
        CorpusReader copy = reader.copy();
        change.accept(copy);
        return new Corpus(inputs, copy);
    }

    /**
     * Names the format, which is otherwise detected from each file's name and content.
     *
     * @param format the format of every file
     * @return a copy with this setting
     */
    public Corpus withFormat(Format format) {
        return with(copy -> {
            copy.format = format;
            copy.plainTexts |= format.isRaw();
        });
    }

    /**
     * Names the character encoding. Otherwise each file is read as UTF-8, UTF-16 or Windows-1252, by its content.
     *
     * @param charset the encoding of every file; bytes that are not valid in it are an error
     * @return a copy with this setting
     */
    public Corpus withEncoding(Charset charset) {
        return with(copy -> copy.charset = charset);
    }

    /**
     * Names the column of a table, or the field of a JSON object, that holds the text.
     *
     * @param name the name; by default, {@code text}
     * @return a copy with this setting
     */
    public Corpus withTextField(String name) {
        return with(copy -> copy.textField = name);
    }

    /**
     * Says how to read the clusters of another tool's JSON, where the file itself does not show it. Otherwise the custom of
     * its layout is assumed, with a warning.
     *
     * @param inclusive true if a mention's end is its last word or character, false if it is the one after that
     * @return a copy with this setting
     */
    public Corpus withInclusiveEnds(boolean inclusive) {
        return with(copy -> copy.inclusiveEnds = inclusive);
    }

    /**
     * Names the relations that are coreference in brat's and WebAnno's files. Otherwise those with the usual labels are,
     * such as {@code coref} and {@code Identity}, and a warning names the others.
     *
     * @param labels the labels, in any letter case; none for the usual ones
     * @return a copy with this setting
     */
    public Corpus withRelations(List<String> labels) {
        return with(copy -> copy.relations = new RelationLabels(labels));
    }

    /**
     * Sets how large a document may be.
     *
     * @param limits the limits; by default, {@link Limits#DEFAULT}
     * @return a copy with this setting
     */
    public Corpus withLimits(Limits limits) {
        return with(copy -> copy.limits = limits);
    }

    /**
     * Also reads the raw texts in folders: plain text, Markdown, HTML, PDF and the like. Otherwise such a file is
     * read only when its own path is given.
     *
     * @return a copy with this setting
     */
    public Corpus withPlainTexts() {
        return with(copy -> copy.plainTexts = true);
    }

    /**
     * Asks to be told of guessed encodings, skipped files and the like. By default nothing is said.
     *
     * @param warnings receives each warning as a sentence
     * @return a copy with this setting
     */
    public Corpus withWarnings(Consumer<String> warnings) {
        return with(copy -> copy.warnings = warnings);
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
        inputs.forEach(input -> input.read(reader, action, failures));
    }

    private static void fail(InputException failure) {
        throw failure;
    }
}
