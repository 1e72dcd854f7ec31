package org.arpent.document;

/**
 * A part of a document's text that one speaker says. No sentence crosses its bounds.
 *
 * @param speaker the speaker's name, or the empty string
 * @param start where it begins in the text, in UTF-16 units
 * @param end where it ends, exclusive
 */
public record Turn(String speaker, int start, int end) {}
