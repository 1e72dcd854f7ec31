package org.arpent.train.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.arpent.pairwise.PairwiseSettings;
import org.arpent.pairwise.model.Pairwise;

/**
 * The options of one training.
 *
 * @param learner the name of the link model's learner
 * @param indicators the levels of its hierarchy; none for the learner's own choice
 * @param givenMentions whether the model is meant for input that marks its mentions
 * @param givenSyntax whether it is meant for input with the corpus's layers of syntax too, or only for words
 * @param pairwise read by the pairwise learner alone
 */
public record TrainingOptions(
        String language,
        String learner,
        List<String> indicators,
        boolean givenMentions,
        boolean givenSyntax,
        long seed,
        PairwiseSettings pairwise) {
    public TrainingOptions {
        indicators = List.copyOf(indicators);
    }

    public TrainingOptions withLanguage(String language) {
        return new TrainingOptions(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public TrainingOptions withLearner(String learner) {
        return new TrainingOptions(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public TrainingOptions withIndicators(List<String> indicators) {
        return new TrainingOptions(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public TrainingOptions withGivenMentions(boolean givenMentions) {
        return new TrainingOptions(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public TrainingOptions withGivenSyntax(boolean givenSyntax) {
        return new TrainingOptions(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public TrainingOptions withSeed(long seed) {
        return new TrainingOptions(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    public TrainingOptions withPairwise(PairwiseSettings pairwise) {
        return new TrainingOptions(language, learner, indicators, givenMentions, givenSyntax, seed, pairwise);
    }

    /** As the model's card shows them. */
    public Map<String, String> settings() {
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
