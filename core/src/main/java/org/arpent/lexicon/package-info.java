/** What is known of words beforehand: pronouns, names and WordNet. */
@NullMarked
package org.arpent.lexicon;

import org.jspecify.annotations.NullMarked;
