/**
 * Word knowledge that does not come from the training corpus: pronoun tables, name lists and WordNet. Start at {@link
 * org.arpent.lexicon.Lexicon}, which holds the tables of one language.
 */
@NullMarked
package org.arpent.lexicon;

import org.jspecify.annotations.NullMarked;
