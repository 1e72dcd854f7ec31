package org.arpent.train;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.arpent.link.Pairwise;
import org.arpent.pairwise.PairwiseSettings;

/**
 * The options of one training.
 *
 * @param learner the name of the link model's learner
 * @param indicators the levels of its hierarchy; none for the learner's own choice
 * @param givenMentions whether the model is meant for input that marks its mentions
 * @param givenSyntax whether it is meant for input with the corpus's layers of syntax too, or only for words
 * @param pairwise read by the pairwise learner alone
 */
public record Recipe(
        String language,
        String learner,
        List<String> indicators,
        boolean givenMentions,
        boolean givenSyntax,
        long seed,
        PairwiseSettings pairwise) {
    public Recipe {
        indicators = List.copyOf(indicators);
    }

    public Recipe withLanguage(String language) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public Recipe withLearner(String learner) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public Recipe withIndicators(List<String> indicators) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public Recipe withGivenMentions(boolean givenMentions) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public Recipe withGivenSyntax(boolean givenSyntax) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public Recipe withSeed(long seed) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public Recipe withPairwise(PairwiseSettings pairwise) {
        return new Recipe(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    /** As the model's card shows them. */
    Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("mentions", givenMentions ? "given" : "predicted");
        settings.put("syntax", givenSyntax ? "given" : "predicted");
        settings.put("seed", Long.toString(seed));
        if (learner.equals(Pairwise.LEARNER)) {
            settings.put("shape", label(pairwise.shape()));
            settings.put("cut", label(pairwise.cut()));
            settings.put("sampling", label(pairwise.sampling()));
            settings.put("anaphoricity", pairwise.anaphoricityHierarchy() ? "hierarchy" : "single");
            settings.put("passes", Integer.toString(pairwise.passes()));
            settings.put("aggressiveness", Double.toString(pairwise.aggressiveness()));
            settings.put("averaging", Boolean.toString(pairwise.averaged()));
        }
        return settings;
    }

    private static String label(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
