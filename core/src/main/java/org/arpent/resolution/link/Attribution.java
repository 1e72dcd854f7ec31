package org.arpent.resolution.link;

import org.arpent.document.Span;

/**
 * A quotation, and who says it.
 *
 * @param speaker a mention of the speaker, or -1
 * @param probability that of the speaker's entity
 */
public record Attribution(Span words, int speaker, float probability) {}
