package org.arpent.resolution.plural;

import java.util.Set;
import java.util.stream.IntStream;
import org.arpent.analysis.tree.Parse;

/** Tells a story from a general statement. */
final class Tense {
    private static final Set<String> PAST = Set.of("Past", "Imp");

    private Tense() {}

    /** Whether the word's sentence has a verb in a past tense: "left", "partait", "est parti", but not "is sent". */
    static boolean isPast(Parse parse, int word) {
        return IntStream.range(parse.sentenceStart(word), parse.sentenceEnd(word))
                .anyMatch(verb -> PAST.contains(parse.feature(verb, "Tense"))
                        && !parse.feature(verb, "Voice").equals("Pass"));
    }
}
