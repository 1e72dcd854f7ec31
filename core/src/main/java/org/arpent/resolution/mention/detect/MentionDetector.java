package org.arpent.resolution.mention.detect;

import java.util.List;
import java.util.Map;
import org.arpent.analysis.AnalysedText;
import org.arpent.document.Span;
import org.arpent.resolution.mention.CandidateMentions;

/**
 * Finds mentions head first. For each word it asks whether the word heads a mention, and whether it heads a
 * coordination too; then where each begins and ends; then its type. Immutable.
 */
public interface MentionDetector {
    /** Unlikely mentions are kept too: the link model has the last word, and sees their likelihood. */
    float LEAST_LIKELIHOOD = 0.05f;

    /** The smallest weight of a feature that is worth storing. */
    float RESOLUTION = 0.03f;

    /** The text with the mentions that it may hold. */
    CandidateMentions detect(AnalysedText text);

    /** The text with exactly these mentions. */
    CandidateMentions describe(AnalysedText text, List<Span> spans);

    /** The corpus's entity types. */
    List<String> labels();

    /** What a model file stores of it. */
    Map<String, byte[]> entries();
}
