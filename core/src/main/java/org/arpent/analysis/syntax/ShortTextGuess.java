package org.arpent.analysis.syntax;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.arpent.language.Language;
import org.arpent.language.WordList;

/**
 * Tells a few languages apart where a text is too short to have many function words. It is naive Bayes over whole words and
 * their trigrams of letters, whose costs each language keeps in {@code frequencies.txt}. Names do not count.
 */
public final class ShortTextGuess {
    /** The file, and its two classes. Each entry has the value {@code round(-SCALE * ln p)}. */
    public static final String TOPIC = "frequencies";

    public static final String WORD = "word";
    public static final String TRIGRAM = "trigram";
    public static final int SCALE = 4;

    /** The cost in nats of what is not listed: a little more than that of the rarest entry. */
    private static final double UNSEEN = 12;

    /** The trigrams of a word overlap, so each counts for less than a word. */
    private static final double TRIGRAM_WEIGHT = 0.2;

    /** The chance that a word is borrowed, which bounds what one word can say. */
    private static final double BORROWED = 0.01;

    /** How much a word counts that opens a sentence, and so may be a name. */
    private static final double OPENING_WEIGHT = 0.4;

    /** What the first language has in hand, in nats. */
    private static final double PRIOR = 1;

    private ShortTextGuess() {}

    /** The trigrams of a word, with a sign for each of its ends, and its letters outside ASCII: {@code <là}, {@code là>}, {@code à}. */
    public static Stream<String> trigrams(String word) {
        String marked = "<" + word + ">";
        return Stream.concat(
                IntStream.rangeClosed(3, marked.length()).mapToObj(end -> marked.substring(end - 3, end)),
                word.chars().filter(letter -> letter > 'z').mapToObj(Character::toString));
    }

    /** Whether a word is among the commonest of a language. */
    static boolean isCommon(Language language, String word) {
        return language.words(TOPIC).has(WORD, word);
    }

    static String likeliest(List<String> languages, TextSample sample) {
        double[] scores = new double[languages.size()];
        scores[0] = PRIOR;
        for (TextSample.Token token : sample.tokens()) {
            if (token.role() != TextSample.Role.NAME) {
                add(token, languages, scores);
            }
        }
        int best = 0;
        for (int i = 1; i < scores.length; i++) {
            best = scores[i] > scores[best] ? i : best;
        }
        return languages.get(best);
    }

    /** Adds to each score the logarithm of its language's probability, given this word alone. */
    private static void add(TextSample.Token token, List<String> languages, double[] scores) {
        double[] costs = languages.stream()
                .map(code -> Language.of(code).words(TOPIC))
                .mapToDouble(table -> cost(table, WORD, token.word())
                        + TRIGRAM_WEIGHT
                                * trigrams(token.word())
                                        .mapToDouble(trigram -> cost(table, TRIGRAM, trigram))
                                        .sum())
                .toArray();
        double weight = token.role() == TextSample.Role.OPENING ? OPENING_WEIGHT : 1;
        for (int i = 0; i < scores.length; i++) {
            double odds = 0;
            for (double other : costs) {
                odds += Math.exp(costs[i] - other);
            }
            scores[i] += weight * Math.log(BORROWED + 1 / odds);
        }
    }

    private static double cost(WordList table, String kind, String key) {
        return table.value(kind, key)
                .map(cost -> Double.parseDouble(cost) / SCALE)
                .orElse(UNSEEN);
    }
}
