/**
 * Word knowledge that does not come from the training corpus: pronoun tables, name lists and WordNet. Start at {@link
 * org.arpent.language.Lexicon}, which holds the tables of one language.
 */
@NullMarked
package org.arpent.language;

import org.jspecify.annotations.NullMarked;
