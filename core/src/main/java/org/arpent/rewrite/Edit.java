package org.arpent.rewrite;

/**
 * The replacement of one mention, or of a verb that must agree with it. It includes any neighbouring words that must change too, as when French {@code
 * qu'elle} becomes {@code que Zoé}.
 *
 * @param start the offset in the original text where the replaced words begin, in UTF-16 units
 * @param end the offset just after them
 * @param original the replaced words
 * @param replacement the words that take their place
 * @param entity the id of the entity that is named
 * @param confidence the probability that the mention bears the name
 */
public record Edit(int start, int end, String original, String replacement, int entity, double confidence) {}
