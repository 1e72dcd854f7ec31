package org.arpent.analysis.encoder;

/**
 * A text as an encoder's tokeniser cuts it. Subword {@code i} covers the UTF-16 units from {@code starts[i]} up to
 * {@code ends[i]}. Several subwords may cover the same character, and a subword may cover none.
 */
public record Subwords(int[] ids, int[] starts, int[] ends) {}
