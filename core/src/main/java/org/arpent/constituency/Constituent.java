package org.arpent.constituency;

/**
 * A phrase or a word, as its parent sees it.
 *
 * @param label the phrase's label, or the word's UPOS
 * @param head the index of its head word in the sentence
 */
record Constituent(String label, int head) {}
