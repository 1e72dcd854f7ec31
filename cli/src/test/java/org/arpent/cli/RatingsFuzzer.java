package org.arpent.cli;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.arpent.cli.task.Ratings;
import org.arpent.document.InputException;
import org.arpent.format.Corpus;

/** Jazzer's target for the table of ratings: any bytes are refused by name, or give finite ratings in order. */
public final class RatingsFuzzer {
    private static final String NAME = "ratings.csv";

    private RatingsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        List<Ratings.Rating> ratings;
        try {
            ratings = Ratings.read(Corpus.of(new ByteArrayInputStream(input), NAME), warning -> {});
        } catch (InputException e) {
            if (!e.source().equals(NAME)
                    || e.line() > input.length + 1
                    || e.reason().length() > 300) {
                throw new AssertionError("an unclear error", e);
            }
            return;
        }
        int line = 1;
        for (Ratings.Rating rating : ratings) {
            if (!Double.isFinite(rating.value())
                    || rating.line() <= line
                    || rating.document().isEmpty() != ratings.get(0).document().isEmpty()) {
                throw new AssertionError(ratings);
            }
            line = rating.line();
        }
    }
}
