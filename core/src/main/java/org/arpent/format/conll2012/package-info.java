/**
 * Reads and writes the columns of CoNLL-2012, as in OntoNotes. Start at {@link
 * org.arpent.format.conll2012.Conll2012Reader} and {@link org.arpent.format.conll2012.Conll2012Writer}.
 */
@NullMarked
package org.arpent.format.conll2012;

import org.jspecify.annotations.NullMarked;
