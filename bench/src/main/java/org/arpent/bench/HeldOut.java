package org.arpent.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.arpent.document.Annotated;

/** Keeps dev and test texts out of training. Corpora drawn from one source, such as Wikinews, may share some. */
final class HeldOut {
    private static final int RUN = 12;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final long[] runs;

    HeldOut(Stream<String> texts) {
        runs = texts.flatMapToLong(HeldOut::runs).sorted().toArray();
    }

    /** Those that share no run of twelve words with a held-out text. The others are named on standard error. */
    List<Annotated> removedFrom(List<Annotated> documents) {
        List<Annotated> kept = new ArrayList<>();
        for (Annotated each : documents) {
            if (runs(each.document().text()).noneMatch(run -> Arrays.binarySearch(runs, run) >= 0)) {
                kept.add(each);
            } else {
                System.err.println("left out, since dev or test has part of it: "
                        + each.document().id());
            }
        }
        return kept;
    }

    private static LongStream runs(String text) {
        String[] words = BETWEEN_WORDS.split(text.toLowerCase(Locale.ROOT));
        return LongStream.rangeClosed(0, words.length - RUN).map(start -> {
            long hash = 0;
            for (int i = 0; i < RUN; i++) {
                hash = hash * 0x9e3779b97f4a7c15L + words[(int) start + i].hashCode();
            }
            return hash;
        });
    }
}
