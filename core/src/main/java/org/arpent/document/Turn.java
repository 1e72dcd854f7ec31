package org.arpent.document;

/** A stretch of a document's text, in UTF-16 units, that one speaker says. No sentence crosses its bounds. */
public record Turn(String speaker, int start, int end) {}
