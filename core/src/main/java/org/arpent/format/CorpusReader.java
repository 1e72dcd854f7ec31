package org.arpent.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.arpent.document.Advice;
import org.arpent.document.InputException;
import org.arpent.format.brat.BratFiles;
import org.arpent.format.brat.BratReader;
import org.arpent.format.conll2012.Conll2012Reader;
import org.arpent.format.conllu.ConlluReader;
import org.arpent.format.extract.Extraction;
import org.arpent.format.extract.FileType;
import org.arpent.format.json.JsonReader;
import org.arpent.format.sacr.SacrReader;
import org.arpent.format.source.DocumentReader;
import org.arpent.format.source.FileBytes;
import org.arpent.format.source.ParsedDocument;
import org.arpent.format.source.Source;
import org.arpent.format.text.TableReader;
import org.arpent.format.text.WholeFileReader;
import org.arpent.format.tool.RelationLabels;
import org.arpent.format.webanno.WebAnnoReader;
import org.arpent.support.io.FileSignatures;
import org.arpent.support.io.NotText;
import org.jspecify.annotations.Nullable;

/**
 * Reads paths and streams under the settings of a {@link Corpus}: finds each file's format, and runs the reader of that.
 * The settings change only in a new copy, before a corpus takes it.
 */
final class CorpusReader {
    @Nullable
    Format format;

    @Nullable
    Charset charset;

    @Nullable
    Boolean inclusiveEnds;

    Limits limits = Limits.DEFAULT;
    boolean plainTexts;
    String textField = "text";
    RelationLabels relations = new RelationLabels(List.of());
    Consumer<String> warnings = warning -> {};

    CorpusReader copy() {
        CorpusReader copy = new CorpusReader();
        copy.format = format;
        copy.charset = charset;
        copy.inclusiveEnds = inclusiveEnds;
        copy.limits = limits;
        copy.plainTexts = plainTexts;
        copy.textField = textField;
        copy.relations = relations;
        copy.warnings = warnings;
        return copy;
    }

    void read(Path path, Consumer<Entry> action, Consumer<InputException> failures) {
        if (path.toString().equals("-")) {
            read(System.in, "stdin", action, failures);
        } else if (Files.isDirectory(path)) {
            readFolder(path, action, failures);
        } else {
            readFile(
                    format == Format.BRAT ? BratFiles.annotationsOf(path).orElse(path) : path, false, action, failures);
        }
    }

    void read(InputStream in, String name, Consumer<Entry> action, Consumer<InputException> failures) {
        read(in, name, null, false, action, failures);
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
            return read(in, file.toString(), file, mayBeStray, action, failures);
        } catch (IOException e) {
            failures.accept(InputException.of(file.toString(), e));
            return true;
        }
    }

    /** {@code file} is null for a stream. One that may be stray was met in a folder, and is skipped unless it holds documents. */
    private boolean read(
            InputStream in,
            String name,
            @Nullable Path file,
            boolean mayBeStray,
            Consumer<Entry> action,
            Consumer<InputException> failures) {
        Path stray = mayBeStray ? file : null;
        Source source = null;
        Entry extracted = null;
        try {
            FileBytes bytes = new FileBytes(in, limits.expansion(), file);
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
            readText(source, file, action, failures);
        } else {
            warnings.accept("skipped " + name + ", which does not look like part of the corpus");
            return false;
        }
        return true;
    }

    private boolean holdsDocuments(Path stray, Source source) {
        if (format == Format.BRAT) {
            return BratFiles.textOf(stray).isPresent();
        }
        return format != null || CorpusFolder.holdsDocuments(stray, source.head(), plainTexts, textField);
    }

    private void readText(
            Source source, @Nullable Path file, Consumer<Entry> action, Consumer<InputException> failures) {
        String name = source.name;
        Format chosen = format != null ? format : detect(source);
        Optional<String> foreign =
                format == null && chosen.isRaw() ? ForeignFormats.of(name, chosen, source.head()) : Optional.empty();
        if (foreign.isPresent()) {
            failures.accept(source.error(
                    1, foreign.get() + "; to read it as prose all the same, " + Advice.READ_AS_TEXT.words()));
            return;
        }
        if (format == null && chosen == Format.TEXT && isNamedAsData(name)) {
            source.warn(
                    1,
                    "this does not begin as CoNLL or JSON, so it is read as plain text; " + Advice.NAME_FORMAT.words());
        }
        readDocuments(source, file, chosen, action, failures);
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
            Source source,
            @Nullable Path file,
            Format format,
            Consumer<Entry> action,
            Consumer<InputException> failures) {
        DocumentReader reader =
                switch (format) {
                    case TEXT, MARKDOWN, HTML, TEI, TRANSCRIPT, PLAY, SRT, VTT ->
                        new WholeFileReader(source, format.markup().orElseThrow());
                    case CSV -> new TableReader(source, textField);
                    case CONLLU -> new ConlluReader(source);
                    case CONLL2012 -> new Conll2012Reader(source);
                    case JSON, JSONLINES -> new JsonReader(source, textField, inclusiveEnds);
                    case BRAT -> new BratReader(source, () -> bratText(source, file), relations);
                    case WEBANNO -> new WebAnnoReader(source, relations);
                    case SACR -> new SacrReader(source);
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

    /** The text that brat's annotations point into. A stream has no place for it. */
    private String bratText(Source annotations, @Nullable Path file) {
        Path text = Optional.ofNullable(file)
                .flatMap(BratFiles::textOf)
                .orElseThrow(() -> annotations.error(
                        1, "brat's annotations are read only from a file NAME.ann, with their text in NAME.txt"));
        try (InputStream in = Files.newInputStream(text)) {
            return new Source(
                            new FileBytes(in, limits.expansion(), text),
                            text.toString(),
                            charset,
                            limits::get,
                            warnings)
                    .rest();
        } catch (IOException e) {
            throw annotations.error(
                    1,
                    "brat's annotations need their text, but "
                            + InputException.of(text.toString(), e).getMessage());
        }
    }
}
