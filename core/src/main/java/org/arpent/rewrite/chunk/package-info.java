/**
 * The parts of a piece: {@link org.arpent.rewrite.chunk.CutPoints} finds where a document may be cut, {@link
 * org.arpent.rewrite.chunk.Cutter} chooses among those places, and the others write a piece's body and its context.
 */
@NullMarked
package org.arpent.rewrite.chunk;

import org.jspecify.annotations.NullMarked;
