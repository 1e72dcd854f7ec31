/** Chooses the name for each mention, and the edits that are safe. Start at {@link org.arpent.rewrite.edit.Edits}. */
@NullMarked
package org.arpent.rewrite.edit;

import org.jspecify.annotations.NullMarked;
