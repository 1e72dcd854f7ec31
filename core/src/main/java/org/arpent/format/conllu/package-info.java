/**
 * Reads and writes CoNLL-U, with coreference in CorefUD's {@code Entity} attribute. Start at {@link
 * org.arpent.format.conllu.ConlluReader} and {@link org.arpent.format.conllu.ConlluWriter}.
 */
@NullMarked
package org.arpent.format.conllu;

import org.jspecify.annotations.NullMarked;
