package org.arpent.cli.option;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.arpent.cli.output.UsageException;
import org.arpent.document.InputException;
import org.arpent.format.CorpusWriter;
import org.arpent.format.Entry;
import org.arpent.format.Format;
import org.jspecify.annotations.Nullable;

/**
 * Keeps {@code -o} from replacing an input by something that holds less. It watches the documents as they are read and
 * written, and its refusal comes before the new file takes the old one's place.
 */
public final class InputGuard {
    private static final Pattern PLACE = Pattern.compile("(?s)(.*?):\\d++: ");

    private @Nullable Path output;
    private FileChecks.@Nullable InPlace command;
    private String lastSource = "";
    private boolean inOutput;
    private boolean overwrites;
    private boolean warned;
    private boolean dropsUnread;

    /** {@code command} is null if the output can never stand for the input. */
    void watch(Path output, FileChecks.@Nullable InPlace command) {
        this.output = output;
        this.command = command;
    }

    /** Throws if a document comes from the output file, which would no longer hold all of it. */
    void read(Entry entry) {
        if (!entry.source().equals(lastSource)) {
            lastSource = entry.source();
            inOutput = isOutput(lastSource);
            overwrites |= inOutput;
        }
        if (!inOutput) {
            return;
        }
        // In JSON with a text, a field that is not read passes through, or else the writer names it.
        dropsUnread |= entry.format() != Format.JSON;
        if (command == null
                || entry.format().isRaw()
                || entry.format().extension().isPresent()) {
            throw refusal("which would be lost");
        }
        if (!command.keeps(entry)) {
            throw refusal("whose annotation would be lost");
        }
    }

    /** A reader names a line where it has left something out. A guessed encoding or a skipped file has none. */
    void readerWarned(String warning) {
        Matcher place = PLACE.matcher(warning);
        warned |= output != null && place.lookingAt() && isOutput(place.group(1));
    }

    /** Throws if the output replaces an input, and reading or writing has lost something. */
    public void requireLossless(CorpusWriter writer) {
        if (overwrites && ((warned && dropsUnread) || !writer.isLossless())) {
            throw refusal("and what the warnings name would be lost");
        }
    }

    private boolean isOutput(String source) {
        try {
            Path file = Path.of(source.equals("stdin") && Files.notExists(Path.of(source)) ? "/dev/stdin" : source);
            return output != null && Files.exists(file) && Files.isSameFile(output, file);
        } catch (IOException e) {
            throw InputException.of(source, e);
        }
    }

    private UsageException refusal(String cost) {
        return new UsageException("-o names the input " + output + ", " + cost + "; name another file");
    }
}
