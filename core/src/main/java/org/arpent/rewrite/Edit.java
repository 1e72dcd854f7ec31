package org.arpent.rewrite;

/**
 * The replacement of one pronoun, with any neighbours that must change with it: {@code qu'elle} by {@code que Zoé}.
 *
 * @param start where the stretch begins in the document's text, in UTF-16 units
 * @param end where it ends; {@code original} lies between the two
 * @param entity the id of the pronoun's entity
 * @param confidence that of the weakest link between the pronoun and the mention that gave the name
 */
public record Edit(int start, int end, String original, String replacement, int entity, double confidence) {}
