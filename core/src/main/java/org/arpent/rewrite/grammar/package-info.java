/**
 * What a language allows in place of a pronoun: the phrases that can stand in, and the words that must change with them.
 * Start at {@link org.arpent.rewrite.grammar.Grammar}, which each language implements.
 */
@NullMarked
package org.arpent.rewrite.grammar;

import org.jspecify.annotations.NullMarked;
