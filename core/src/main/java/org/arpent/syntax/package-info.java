/** From raw text to sentences, words, tags, lemmas and dependencies, all learned from treebanks. */
@NullMarked
package org.arpent.syntax;

import org.jspecify.annotations.NullMarked;
