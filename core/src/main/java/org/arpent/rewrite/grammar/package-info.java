/** What a language allows in place of a pronoun: the phrases that can stand in, and the words that must change with them. */
@NullMarked
package org.arpent.rewrite.grammar;

import org.jspecify.annotations.NullMarked;
