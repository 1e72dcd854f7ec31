package org.arpent.resolution.mention;

import org.arpent.document.Span;

/**
 * A span that may be a mention.
 *
 * @param likelihood the probability that the corpus would mark a mention with this head; 1 for a given mention
 * @param fit the probability of these bounds, if it would
 * @param label its predicted type, in the corpus's own words; empty if the corpus has no types
 * @param certainty the probability of that type
 */
public record Detection(Span span, int head, float likelihood, float fit, String label, float certainty) {}
