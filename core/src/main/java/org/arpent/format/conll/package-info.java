/**
 * What the CoNLL formats share: rows of cells, the brackets of coreference, the MISC column and the parts of a text.
 * Start at {@link org.arpent.format.conll.Row}.
 */
@NullMarked
package org.arpent.format.conll;

import org.jspecify.annotations.NullMarked;
