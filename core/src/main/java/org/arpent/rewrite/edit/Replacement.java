package org.arpent.rewrite.edit;

/**
 * What to write in place of a stretch of the source, with any escapes that its markup needs.
 *
 * @param words the same as a reader sees it
 * @param entity the id of the entity that it names
 * @param confidence the probability that this is the right one
 */
public record Replacement(int start, int end, String text, String words, int entity, double confidence) {}
