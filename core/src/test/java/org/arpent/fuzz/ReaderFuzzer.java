package org.arpent.fuzz;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.arpent.Resolution;
import org.arpent.Tales;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
import org.arpent.format.Entry;
import org.arpent.format.Format;

/** Jazzer's target for the readers: any bytes are refused by name, or give documents that every writer can write. */
public final class ReaderFuzzer {
    private static final String NAME = "input.x";
    private static Format format = Format.TEXT;

    private ReaderFuzzer() {}

    public static void fuzzerInitialize(String[] arguments) {
        format = Format.valueOf(arguments[0].toUpperCase(Locale.ROOT));
        Invariants.check(Tales.Trained.RESOLVER.resolve("Lea waved."));
    }

    public static void fuzzerTestOneInput(byte[] input) {
        // Resolving takes ten times as long as all the rest.
        check(input, format, Arrays.hashCode(input) % 32 == 0);
    }

    /** Returns the documents that were read. The target for text also covers the detection of formats. */
    static List<Annotated> check(byte[] input, Format format, boolean resolve) {
        List<String> warnings = new ArrayList<>();
        Corpus corpus = Corpus.of(new ByteArrayInputStream(input), NAME).withWarnings(warnings::add);
        List<Entry> entries;
        try {
            entries = (format == Format.TEXT ? corpus : corpus.withFormat(format)).entries();
        } catch (InputException e) {
            Invariants.checkError(e, NAME);
            return List.of();
        }
        List<Annotated> documents = entries.stream().map(Entry::annotated).toList();
        documents.forEach(Invariants::check);
        entries.stream()
                .filter(entry -> entry.format().isRaw())
                .map(Entry::document)
                .forEach(Invariants::checkProse);
        if (format == Format.CSV && !entries.isEmpty()) {
            checkTable(input, entries);
        }
        boolean unread = warnings.stream().anyMatch(warning -> warning.contains("is not read as coreference"))
                && entries.stream().anyMatch(entry -> entry.format() == Format.JSONLINES);
        RoundTrip.check(documents, unread);
        for (Annotated annotated : resolve ? documents : List.<Annotated>of()) {
            Resolution resolution = annotated.chains().isEmpty()
                    ? Tales.Trained.RESOLVER.resolve(annotated.document())
                    : Tales.Trained.RESOLVER.resolve(annotated.document(), annotated.spans());
            Invariants.check(resolution);
            RoundTrip.check(List.of(resolution.annotated()), unread);
        }
        return documents;
    }

    /** With their own texts in place, the rows are the file again. */
    private static void checkTable(byte[] input, List<Entry> rows) {
        Entry whole = Corpus.of(new ByteArrayInputStream(input), NAME)
                .withFormat(Format.TEXT)
                .entries()
                .get(0);
        String again =
                rows.stream().map(row -> row.inPlace(row.document().text())).collect(Collectors.joining());
        Invariants.requireEqual(whole.document().text(), again, "tables");
    }
}
