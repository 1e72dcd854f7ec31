package org.arpent.train;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The options of one training.
 *
 * @param learner the name of the link model's learner
 * @param indicators the levels of its hierarchy; none for the learner's own choice
 * @param givenMentions whether the model is meant for input that marks its mentions
 * @param givenSyntax whether it is meant for input with the corpus's layers of syntax too, or only for words
 */
public record Recipe(
        String language,
        String learner,
        List<String> indicators,
        boolean givenMentions,
        boolean givenSyntax,
        long seed) {
    public Recipe {
        indicators = List.copyOf(indicators);
    }

    public Recipe withLanguage(String language) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed);
    }

    public Recipe withLearner(String learner) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed);
    }

    public Recipe withIndicators(List<String> indicators) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed);
    }

    public Recipe withGivenMentions(boolean givenMentions) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed);
    }

    public Recipe withGivenSyntax(boolean givenSyntax) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed);
    }

    public Recipe withSeed(long seed) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed);
    }

    /** As the model's card shows them. */
    Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("mentions", givenMentions ? "given" : "predicted");
        settings.put("syntax", givenSyntax ? "given" : "predicted");
        settings.put("seed", Long.toString(seed));
        return settings;
    }
}
