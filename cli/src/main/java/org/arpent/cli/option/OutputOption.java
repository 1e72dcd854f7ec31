package org.arpent.cli.option;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.arpent.cli.output.AtomicFile;
import org.arpent.cli.output.StagedFolder;
import org.arpent.cli.output.Terminal;
import org.arpent.cli.output.UsageException;
import org.arpent.cli.report.SafeText;
import org.arpent.document.InputException;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code -o} option, as a mixin: where a command's results go. */
public final class OutputOption {
    private static final Set<String> STANDARD = Set.of("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");

    @Mixin
    private Terminal terminal;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description =
                    "Write to this file, gzipped if it ends in .gz. An old one is replaced only once the new one is whole.")
    private @Nullable Path file;

    /** The values of {@code --to} in a command that has only these. */
    public enum TextOrJson {
        TEXT,
        JSON
    }

    /** Writes results, and leaves the writer open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    /** Writes documents. */
    @FunctionalInterface
    public interface Documents {
        void writeTo(CorpusWriter writer) throws IOException;
    }

    public static boolean isStandard(Path file) {
        return STANDARD.contains(file.toString());
    }

    /** Whether the results go to a terminal that wants colour. */
    public boolean colours() {
        return file == null && terminal.colours();
    }

    /**
     * Writes the results in UTF-8. If {@code content} throws, a file stays as it was. A terminal is shown control codes,
     * and does not get to obey them.
     */
    public void write(Content content) {
        boolean screen = terminal.isScreen() && (file == null || isStandard(file));
        writeStyled(screen ? out -> content.writeTo(new Printable(out)) : content);
    }

    /** Whether {@code -o} names a folder, which gets a file for each document, or else brat's pair of files. */
    public boolean isFolderFor(Format format) {
        if (format.extension().isEmpty() || file == null || isStandard(file)) {
            return false;
        }
        boolean oneFile = file.toString()
                .replaceFirst("\\.gz$", "")
                .endsWith(format.extension().orElseThrow());
        return Files.isDirectory(file)
                || (oneFile ? format == Format.BRAT : !Files.exists(file) || Files.isRegularFile(file));
    }

    /** Writes a corpus to one file, or to {@link #isFolderFor a folder}. If {@code documents} throws, nothing is written. */
    public void write(Format format, Documents documents) {
        if (file == null || !isFolderFor(format)) {
            write(out -> documents.writeTo(new CorpusWriter(format, out, terminal::warn)));
            return;
        }
        String own = String.valueOf(file.getFileName());
        boolean pair = own.endsWith(".ann") && !Files.isDirectory(file);
        try (StagedFolder folder = new StagedFolder(pair ? file.resolveSibling(".") : file)) {
            CorpusWriter.Folder sink = (name, content) -> {
                // A project's own configuration stays.
                if (!name.endsWith(".conf") || !folder.has(name)) {
                    folder.write(name, content);
                }
            };
            documents.writeTo(CorpusWriter.toFolder(format, pair ? onePair(own, sink) : sink, terminal::warn));
            folder.commit();
        } catch (IOException e) {
            throw InputException.of(file.toString(), e);
        }
    }

    /** Saves one document under the name of this {@code .ann} file. */
    private static CorpusWriter.Folder onePair(String annotations, CorpusWriter.Folder folder) {
        Set<String> written = new HashSet<>();
        return (name, content) -> {
            String renamed = annotations.replaceFirst("ann$", name.substring(name.lastIndexOf('.') + 1));
            if (name.endsWith(".conf")) {
                return;
            }
            if (!written.add(renamed)) {
                throw new UsageException(
                        "there are several documents, and each needs a file of its own; name a folder with -o");
            }
            folder.write(renamed, content);
        };
    }

    /** The same for results that are already whole. */
    public void print(String results) {
        write(out -> out.write(results));
    }

    /** The same for results with colour codes of their own, in which users' text has been made printable. */
    public void writeStyled(Content content) {
        if (file == null || isStandard(file)) {
            toTerminal(content);
            return;
        }
        boolean zipped = file.toString().endsWith(".gz");
        AtomicFile.write(file, stream -> {
            try (Writer out =
                    new BufferedWriter(new OutputStreamWriter(zipped ? new GZIPOutputStream(stream) : stream, UTF_8))) {
                content.writeTo(out);
            }
        });
    }

    private void toTerminal(Content content) {
        terminal.clearProgress();
        try {
            content.writeTo(terminal.out());
        } catch (IOException e) {
            throw InputException.of("standard output", e);
        } finally {
            terminal.out().flush();
        }
    }

    /** Ends lines with LF, and makes the other control codes visible. */
    private static final class Printable extends Writer {
        private final Writer out;
        private boolean afterReturn;

        Printable(Writer out) {
            this.out = out;
        }

        @Override
        public void write(char[] chars, int offset, int length) throws IOException {
            if (length > 0) {
                String text = new String(chars, offset, length).substring(afterReturn && chars[offset] == '\n' ? 1 : 0);
                afterReturn = chars[offset + length - 1] == '\r';
                out.write(SafeText.printable(text.replace("\r\n", "\n").replace('\r', '\n')));
            }
        }

        @Override
        public void flush() throws IOException {
            out.flush();
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
