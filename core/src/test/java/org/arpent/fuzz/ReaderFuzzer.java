package org.arpent.fuzz;

import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.arpent.Resolution;
import org.arpent.Tales;
import org.arpent.document.Annotated;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;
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
        Corpus corpus = Corpus.of(new ByteArrayInputStream(input), NAME);
        List<Annotated> documents;
        try {
            documents = (format == Format.TEXT ? corpus : corpus.withFormat(format)).documents();
        } catch (InputException e) {
            Invariants.checkError(e, NAME);
            return List.of();
        }
        documents.forEach(Invariants::check);
        RoundTrip.check(documents);
        for (Annotated annotated : resolve ? documents : List.<Annotated>of()) {
            Resolution resolution = annotated.chains().isEmpty()
                    ? Tales.Trained.RESOLVER.resolve(annotated.document())
                    : Tales.Trained.RESOLVER.resolve(annotated.document(), annotated.spans());
            Invariants.check(resolution);
            RoundTrip.check(List.of(resolution.annotated()));
        }
        return documents;
    }
}
