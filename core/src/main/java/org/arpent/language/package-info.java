/**
 * What is known of words before any corpus is read. A {@link org.arpent.language.Language} is a folder of word lists and
 * small weights that every model of the language shares. A {@link org.arpent.language.Lexicon} holds the larger tables
 * that one model has learned with: name lists, WordNet and word clusters.
 */
@NullMarked
package org.arpent.language;

import org.jspecify.annotations.NullMarked;
