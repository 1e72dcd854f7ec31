package org.arpent.document;

/**
 * One written token that stands for several words, such as "du" for "de le".
 *
 * @param from the index of its first word in {@link Sentence#words()}
 * @param to the index after its last word
 * @param form the token as it is written
 * @param feats its FEATS column in CoNLL-U, which can only mark a typo
 * @param misc its MISC column in CoNLL-U, to be written back
 */
public record MultiwordToken(int from, int to, String form, String feats, String misc) {}
