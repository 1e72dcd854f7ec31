/**
 * What is known of words before any corpus is read. Start at {@link org.arpent.language.Language}, a folder of word lists
 * and small weights that every model of the language shares; {@link org.arpent.language.WordList} gives the form of a
 * list. A {@link org.arpent.language.Lexicon} holds the larger tables that one model has learned with: name lists, WordNet
 * and word clusters.
 */
@NullMarked
package org.arpent.language;

import org.jspecify.annotations.NullMarked;
